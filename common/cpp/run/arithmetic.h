// C++'s arithmetic, with a fault wherever C++ has undefined behaviour. The parser folds constants
// with it, and the machine uses it for all but its commonest instructions.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/cpp/run/value.h"

namespace shmup::cpp {

// What a part of an arithmetic expression does.
enum class Op : std::uint8_t {
  constant,
  variable,
  convert,  // written as a cast, or implied by C++'s rules
  call,
  choose,  // ?:
  negate,
  complement,
  logical_not,
  logical_and,
  logical_or,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
};

constexpr bool is_comparison(Op op) {
  return op >= Op::less;
}

constexpr bool is_sum(Op op) {
  return op == Op::add || op == Op::subtract;
}

constexpr bool is_connective(Op op) {
  return op == Op::logical_and || op == Op::logical_or;
}

constexpr bool is_shift(Op op) {
  return op == Op::shift_left || op == Op::shift_right;
}

// "+", "<=" and so on, from `negate` on.
std::string_view sign_of(Op op);

enum class Fault : std::uint8_t {
  none,
  unset,
  division_by_zero,
  overflow,
  does_not_fit,
  bad_shift,
  bad_clamp,
};

struct Computed {
  Cell cell = 0;
  Fault fault = Fault::none;

  bool ok() const { return fault == Fault::none; }
};

Computed convert(Cell from, Type from_type, Type to_type);

// For `negate` and the ops after it. `type` is that of `a`, and of `b` unless this is a shift.
Computed compute(Op op, Type type, Cell a, Cell b = 0);

}  // namespace shmup::cpp
