// The library functions and constants that a formula may use.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "common/cpp/run/arithmetic.h"

namespace shmup::cpp {

struct Builtin {
  enum class Kind : std::uint8_t {
    real,    // float when every argument is, else double
    test,    // takes the same, and gives a bool
    lround,  // takes the same, and gives a long long
    abs,
    min,
    max,
    clamp,
  };
  std::string_view name;
  std::size_t arity = 1;
  Kind kind = Kind::real;
  double (*on_doubles)(double, double, double) = nullptr;
  float (*on_floats)(float, float, float) = nullptr;
};

struct NamedConstant {
  std::string_view spelling;
  std::string_view name;  // shared by the spellings of one constant
  Value value;
};

// A name appears once for each number of arguments that it takes.
std::span<const Builtin> builtins();
std::span<const NamedConstant> named_constants();

// The arguments all have `type`.
Slot call_builtin(const Builtin& builtin, Type type, const Slot& a, const Slot& b, const Slot& c);

}  // namespace shmup::cpp
