#include "common/cpp/run/arithmetic.h"

#include <cmath>

namespace shmup::cpp {
namespace {

// Since C++20, a conversion to any integer type keeps the low bits.
Cell wrapped(Type type, Cell bits) {
  const int spare = 64 - bits_in(type);
  return is_unsigned(type) ? bits << spare >> spare : whole_cell(whole_in(bits << spare) >> spare);
}

Computed real_to_integer(double real, Type type) {
  const double whole = std::trunc(real);
  const double limit = std::ldexp(1, bits_in(type) - (is_unsigned(type) ? 0 : 1));
  const bool fits = whole < limit && whole >= (is_unsigned(type) ? 0 : -limit);
  if (!fits) return {.fault = Fault::does_not_fit};
  if (is_unsigned(type)) return {static_cast<Cell>(whole)};
  return {whole_cell(static_cast<std::int64_t>(whole))};
}

template <typename Number>
Computed to_floating(Number number, Type type) {
  if (type == Type::float32) return {real_cell(static_cast<float>(number))};
  return {real_cell(static_cast<double>(number))};
}

template <typename Number>
bool compare_numbers(Op op, Number a, Number b) {
  switch (op) {
    case Op::less:
      return a < b;
    case Op::less_equal:
      return a <= b;
    case Op::greater:
      return a > b;
    case Op::greater_equal:
      return a >= b;
    case Op::equal:
      return a == b;
    default:
      return a != b;
  }
}

template <typename Number>
Number four_rules(Op op, Number a, Number b) {
  switch (op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    default:
      return a / b;
  }
}

bool overflows_64_bits(Op op, std::int64_t a, std::int64_t b, std::int64_t low_bits) {
  if (op == Op::add) return ((a ^ low_bits) & (b ^ low_bits)) < 0;
  if (op == Op::subtract) return ((a ^ b) & (a ^ low_bits)) < 0;
  if (a == -1) return b == INT64_MIN;
  return a != 0 && low_bits / a != b;
}

Computed integer_division(Op op, Type type, Cell a, Cell b) {
  if (b == 0) return {.fault = Fault::division_by_zero};
  if (is_unsigned(type)) return {op == Op::divide ? a / b : a % b};
  if (whole_in(b) == -1 && whole_in(a) == (type == Type::int32 ? INT32_MIN : INT64_MIN))
    return {.fault = Fault::overflow};
  return {whole_cell(op == Op::divide ? whole_in(a) / whole_in(b) : whole_in(a) % whole_in(b))};
}

Computed integer_shift(Op op, Type type, Cell a, Cell count) {
  if (count >= static_cast<Cell>(bits_in(type))) return {.fault = Fault::bad_shift};
  if (op == Op::shift_left) return {wrapped(type, a << count)};
  return {is_unsigned(type) ? a >> count : whole_cell(whole_in(a) >> count)};
}

Computed integer_arithmetic(Op op, Type type, Cell a, Cell b) {
  if (op == Op::divide || op == Op::remainder) return integer_division(op, type, a, b);
  if (is_shift(op)) return integer_shift(op, type, a, b);
  if (op >= Op::bit_and) return {op == Op::bit_and ? a & b : op == Op::bit_or ? a | b : a ^ b};
  const Cell bits = four_rules(op, a, b);
  const Cell result = wrapped(type, bits);
  if (is_unsigned(type)) return {result};
  const bool overflow = type == Type::int32
                            ? result != bits
                            : overflows_64_bits(op, whole_in(a), whole_in(b), whole_in(result));
  return overflow ? Computed{.fault = Fault::overflow} : Computed{result};
}

}  // namespace

std::string_view sign_of(Op op) {
  static constexpr std::string_view signs[] = {"-", "~", "!",  "&&", "||", "+",  "-",
                                               "*", "/", "%",  "<<", ">>", "&",  "|",
                                               "^", "<", "<=", ">",  ">=", "==", "!="};
  return signs[static_cast<int>(op) - static_cast<int>(Op::negate)];
}

Computed convert(Cell from, Type from_type, Type to_type) {
  if (is_floating(from_type)) {
    if (is_floating(to_type)) return to_floating(real_in(from), to_type);
    if (to_type == Type::boolean) return {real_in(from) != 0};
    return real_to_integer(real_in(from), to_type);
  }
  if (to_type == Type::boolean) return {from != 0};
  if (!is_floating(to_type)) return {wrapped(to_type, from)};
  return is_unsigned(from_type) ? to_floating(from, to_type) : to_floating(whole_in(from), to_type);
}

Computed compute(Op op, Type type, Cell a, Cell b) {
  switch (op) {
    case Op::negate:
      if (is_floating(type)) return {real_cell(-real_in(a))};
      return integer_arithmetic(Op::subtract, type, 0, a);
    case Op::complement:
      return {wrapped(type, ~a)};
    case Op::logical_not:
      return {a == 0};
    case Op::logical_and:
      return {a & b};
    case Op::logical_or:
      return {a | b};
    default:
      break;
  }
  if (is_comparison(op)) {
    if (is_floating(type)) return {compare_numbers(op, real_in(a), real_in(b))};
    return {is_unsigned(type) ? compare_numbers(op, a, b)
                              : compare_numbers(op, whole_in(a), whole_in(b))};
  }
  // A double has so many more digits than a float that rounding twice gives the float result.
  if (is_floating(type)) return to_floating(four_rules(op, real_in(a), real_in(b)), type);
  return integer_arithmetic(op, type, a, b);
}

}  // namespace shmup::cpp
