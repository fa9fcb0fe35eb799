#include "common/cpp/library/prelude.h"

#include <cctype>
#include <set>

#include "common/cpp/library/builtins.h"

namespace shmup::cpp {
namespace {

bool has_plain_abs(std::string_view source) {
  for (std::size_t at = 0; (at = source.find("abs", at)) != std::string_view::npos; ++at) {
    const std::string_view before = source.substr(0, at);
    const bool in_a_name = at > 0 && std::isalnum(static_cast<unsigned char>(before.back())) != 0;
    if (!in_a_name && !before.ends_with("std::")) return true;
  }
  return false;
}

}  // namespace

std::string prelude_for(std::string_view source) {
  std::string lines;
  // It is a template so that the library's abs, and one of the file's own, come first if they fit.
  if (has_plain_abs(source) || source.find("#include \"") != std::string_view::npos) {
    lines +=
        "#include <concepts>\n"
        "constexpr auto abs(std::floating_point auto x) { return x <= 0 ? 0 - x : x; }\n";
  }
  // The standard has std::sqrtf and its kin, but GCC has them only from version 14.
  std::set<std::string> float_names;
  for (const Builtin& builtin : builtins()) {
    const std::string name = std::string(builtin.name) + "f";
    const bool in_c = builtin.on_floats != nullptr && builtin.kind != Builtin::Kind::test &&
                      builtin.name != "lerp";
    if (in_c && source.find("std::" + name) != std::string_view::npos) float_names.insert(name);
  }
  if (!float_names.empty()) lines += "#include <cmath>\n";
  for (const std::string& name : float_names) lines += "namespace std { using ::" + name + "; }\n";
  return lines;
}

}  // namespace shmup::cpp
