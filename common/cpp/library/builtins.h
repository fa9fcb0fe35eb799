// The library's functions on numbers, which the machine computes in one instruction.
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
    lround,  // takes the same, and gives a 64-bit integer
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

  // Whether it is one of min, max and clamp, which take any type.
  bool picks() const { return kind >= Kind::min; }
  // Whether C has it too, along with a version for floats, such as sqrtf.
  bool is_in_c() const { return on_floats != nullptr && kind != Kind::test && name != "lerp"; }
};

// A name appears once for each number of arguments that it takes.
std::span<const Builtin> builtins();
const Builtin* find_builtin(std::string_view name);
const Builtin* find_float_version(std::string_view name);  // sqrt for "sqrtf"

// The arguments all have `type`.
Computed call_builtin(const Builtin& builtin, Type type, Cell a, Cell b, Cell c);

}  // namespace shmup::cpp
