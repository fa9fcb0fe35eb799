#include "common/cpp/box/other_names.h"

#include <span>

#include "common/cpp/library/builtins.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

struct OtherNames {
  std::string_view spelling;
  std::string_view names;  // in lower case, without underscores, each between spaces
};

constexpr OtherNames other_constants[] = {
    {"pi", " pi π mpi kpi mathpi dxpi dxpif d3dxpi xmpi "},
    {"(2 * pi)", " tau τ twopi m2pi dxtwopi dxtwopif xm2pi "},
    {"(pi / 2)", " halfpi mpi2 xmpidiv2 "},
    {"(pi / 4)", " quarterpi mpi4 xmpidiv4 "},
    {"(pi / 180)", " deg2rad degtorad degreestoradians torad toradian toradians d2r "},
    {"(180 / pi)", " rad2deg radtodeg radianstodegrees todeg todegree todegrees r2d "},
    {"INFINITY", " inf infinity positiveinfinity "},
    {"DBL_EPSILON", " epsilon "},
    {"true", " true "},
    {"false", " false "},
};

constexpr OtherNames other_functions[] = {
    {"x * pi / 180",
     " radians rad deg2rad degtorad torad toradian toradians d3dxtoradian xmconverttoradians "},
    {"x * 180 / pi",
     " degrees deg rad2deg radtodeg todeg todegree todegrees d3dxtodegree xmconverttodegrees "},
    {"x * x", " sq sqr square "},
    {"hypot(dx, dy)", " dist distance length magnitude mag norm vector2distance vector2length "},
    {"(x > 0) - (x < 0)", " sign sgn signum "},
    {"fmod(a, b)", " mod modulo "},
    {"lerp", " mix "},
    {"clamp", " constrain clip "},
    {"pow", " power "},
    {"sqrt", " root squareroot "},
    {"sin", " sine "},
    {"cos", " cosine "},
    {"tan", " tangent "},
    {"abs", " absolute "},
    {"min", " minimum "},
    {"max", " maximum "},
    {"log", " ln "},
    {"ceil", " ceiling "},
    {"atan2", " arctan2 "},
    {"atan", " arctan "},
    {"asin", " arcsin "},
    {"acos", " arccos "},
};

}  // namespace

bool is_foreign_library(std::string_view name) {
  return name == "Math" || name == "Mathf" || name == "MathF" || name == "math" || name == "np" ||
         name == "numpy";
}

std::optional<std::string> own_spelling(std::string_view name, bool called) {
  std::string plain = lower_case(name.substr(name.find_last_of(".:") + 1));
  std::erase(plain, '_');
  for (const OtherNames& other :
       called ? std::span<const OtherNames>(other_functions) : other_constants) {
    if (other.names.find(" " + plain + " ") != std::string_view::npos && other.spelling != name)
      return std::string(other.spelling);
  }
  for (const Builtin& builtin : builtins()) {
    if (called && builtin.name == plain && plain != name) return plain;
  }
  return std::nullopt;
}

}  // namespace shmup::cpp
