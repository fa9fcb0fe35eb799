#include "common/cpp/library/builtins.h"

#include <cmath>

namespace shmup::cpp {
namespace {

using BuiltinKind = Builtin::Kind;

// Each lambda is compiled for float and for double, so that it picks the overload that C++ picks.
template <typename Lambda>
constexpr Builtin of_one(std::string_view name, Lambda, BuiltinKind kind = BuiltinKind::real) {
  const auto padded = [](auto a, auto, auto) { return static_cast<decltype(a)>(Lambda{}(a)); };
  return {name, 1, kind, padded, padded};
}

template <typename Lambda>
constexpr Builtin of_two(std::string_view name, Lambda) {
  const auto padded = [](auto a, auto b, auto) { return Lambda{}(a, b); };
  return {name, 2, BuiltinKind::real, padded, padded};
}

template <typename Lambda>
constexpr Builtin of_three(std::string_view name, Lambda lambda) {
  return {name, 3, BuiltinKind::real, lambda, lambda};
}

constexpr Builtin builtin_table[] = {
    {"abs", 1, BuiltinKind::abs},
    {"labs", 1, BuiltinKind::abs},
    {"llabs", 1, BuiltinKind::abs},
    {"min", 2, BuiltinKind::min},
    {"max", 2, BuiltinKind::max},
    {"clamp", 3, BuiltinKind::clamp},
    of_one("sqrt", [](auto x) { return std::sqrt(x); }),
    of_one("sin", [](auto x) { return std::sin(x); }),
    of_one("cos", [](auto x) { return std::cos(x); }),
    of_one("tan", [](auto x) { return std::tan(x); }),
    of_one("asin", [](auto x) { return std::asin(x); }),
    of_one("acos", [](auto x) { return std::acos(x); }),
    of_one("atan", [](auto x) { return std::atan(x); }),
    of_one("sinh", [](auto x) { return std::sinh(x); }),
    of_one("cosh", [](auto x) { return std::cosh(x); }),
    of_one("tanh", [](auto x) { return std::tanh(x); }),
    of_one("asinh", [](auto x) { return std::asinh(x); }),
    of_one("acosh", [](auto x) { return std::acosh(x); }),
    of_one("atanh", [](auto x) { return std::atanh(x); }),
    of_one("expm1", [](auto x) { return std::expm1(x); }),
    of_one("log1p", [](auto x) { return std::log1p(x); }),
    of_one("erf", [](auto x) { return std::erf(x); }),
    of_one("tgamma", [](auto x) { return std::tgamma(x); }),
    of_one("cbrt", [](auto x) { return std::cbrt(x); }),
    of_one("exp", [](auto x) { return std::exp(x); }),
    of_one("exp2", [](auto x) { return std::exp2(x); }),
    of_one("log", [](auto x) { return std::log(x); }),
    of_one("log2", [](auto x) { return std::log2(x); }),
    of_one("log10", [](auto x) { return std::log10(x); }),
    of_one("fabs", [](auto x) { return std::fabs(x); }),
    of_one("floor", [](auto x) { return std::floor(x); }),
    of_one("ceil", [](auto x) { return std::ceil(x); }),
    of_one("trunc", [](auto x) { return std::trunc(x); }),
    of_one("round", [](auto x) { return std::round(x); }),
    of_one("rint", [](auto x) { return std::rint(x); }),
    of_one("nearbyint", [](auto x) { return std::nearbyint(x); }),
    of_one(
        "lround", [](auto x) { return std::round(x); }, BuiltinKind::lround),
    of_one(
        "llround", [](auto x) { return std::round(x); }, BuiltinKind::lround),
    of_one(
        "lrint", [](auto x) { return std::rint(x); }, BuiltinKind::lround),
    of_one(
        "isnan", [](auto x) { return std::isnan(x); }, BuiltinKind::test),
    of_one(
        "isinf", [](auto x) { return std::isinf(x); }, BuiltinKind::test),
    of_one(
        "isfinite", [](auto x) { return std::isfinite(x); }, BuiltinKind::test),
    of_one(
        "signbit", [](auto x) { return std::signbit(x); }, BuiltinKind::test),
    of_two("pow", [](auto x, auto y) { return std::pow(x, y); }),
    of_two("atan2", [](auto y, auto x) { return std::atan2(y, x); }),
    of_two("hypot", [](auto x, auto y) { return std::hypot(x, y); }),
    of_two("fmod", [](auto x, auto y) { return std::fmod(x, y); }),
    of_two("remainder", [](auto x, auto y) { return std::remainder(x, y); }),
    of_two("fmin", [](auto x, auto y) { return std::fmin(x, y); }),
    of_two("fmax", [](auto x, auto y) { return std::fmax(x, y); }),
    of_two("fdim", [](auto x, auto y) { return std::fdim(x, y); }),
    of_two("nextafter", [](auto x, auto y) { return std::nextafter(x, y); }),
    of_two("copysign", [](auto x, auto y) { return std::copysign(x, y); }),
    of_three("hypot", [](auto x, auto y, auto z) { return std::hypot(x, y, z); }),
    of_three("fma", [](auto x, auto y, auto z) { return std::fma(x, y, z); }),
    of_three("lerp", [](auto a, auto b, auto t) { return std::lerp(a, b, t); }),
};

Cell call_real(const Builtin& builtin, Type type, double a, double b, double c) {
  if (type == Type::float64) return real_cell(builtin.on_doubles(a, b, c));
  return real_cell(
      builtin.on_floats(static_cast<float>(a), static_cast<float>(b), static_cast<float>(c)));
}

}  // namespace

std::span<const Builtin> builtins() {
  return builtin_table;
}

const Builtin* find_builtin(std::string_view name) {
  for (const Builtin& builtin : builtin_table) {
    if (builtin.name == name) return &builtin;
  }
  return nullptr;
}

const Builtin* find_float_version(std::string_view name) {
  if (!name.ends_with('f')) return nullptr;
  const Builtin* base = find_builtin(name.substr(0, name.size() - 1));
  return base != nullptr && base->is_in_c() ? base : nullptr;
}

Computed call_builtin(const Builtin& builtin, Type type, Cell a, Cell b, Cell c) {
  const auto less = [type](Cell x, Cell y) {
    if (is_floating(type)) return real_in(x) < real_in(y);
    return is_unsigned(type) ? x < y : whole_in(x) < whole_in(y);
  };
  switch (builtin.kind) {
    case BuiltinKind::min:
      return {less(b, a) ? b : a};
    case BuiltinKind::max:
      return {less(a, b) ? b : a};
    case BuiltinKind::clamp:
      if (less(c, b)) return {.fault = Fault::bad_clamp};
      return {less(a, b) ? b : less(c, a) ? c : a};
    case BuiltinKind::abs:
      if (is_floating(type)) return {real_cell(std::fabs(real_in(a)))};
      return less(a, 0) ? compute(Op::negate, type, a) : Computed{a};
    default:
      break;
  }
  const Cell result = call_real(builtin, type, real_in(a), real_in(b), real_in(c));
  if (builtin.kind == BuiltinKind::real) return {result};
  return convert(result, type, builtin.kind == BuiltinKind::test ? Type::boolean : Type::int64);
}

}  // namespace shmup::cpp
