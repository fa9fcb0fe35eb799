#include "common/cpp/run/arithmetic.h"

#include <climits>
#include <cmath>

#include "common/cpp/library/builtins.h"

namespace shmup::cpp {
namespace {

using Bits = unsigned long long;

Slot truth_slot(bool truth) {
  return {.whole = truth ? 1 : 0};
}

// Since C++20, a conversion to any integer type keeps the low bits.
Slot wrapped(Type type, Bits bits) {
  if (type == Type::int32) return {.whole = static_cast<std::int32_t>(bits)};
  if (type == Type::uint32) return {.whole = static_cast<std::uint32_t>(bits)};
  return {.whole = static_cast<long long>(bits)};
}

Slot real_to_integer(double real, Type type) {
  const double whole = std::trunc(real);
  const double limit = type == Type::int32    ? 0x1p31
                       : type == Type::uint32 ? 0x1p32
                       : type == Type::int64  ? 0x1p63
                                              : 0x1p64;
  const bool fits = whole < limit && whole >= (is_unsigned(type) ? 0 : -limit);
  if (!fits) return {.fault = Fault::does_not_fit};
  if (type == Type::uint64) return wrapped(type, static_cast<Bits>(whole));
  return {.whole = static_cast<long long>(whole)};
}

template <typename Number>
Slot to_floating(Number number, Type type) {
  if (type == Type::float32) return {.real = static_cast<float>(number)};
  return {.real = static_cast<double>(number)};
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

bool overflows_64_bits(Op op, long long a, long long b, long long low_bits) {
  if (op == Op::add) return ((a ^ low_bits) & (b ^ low_bits)) < 0;
  if (op == Op::subtract) return ((a ^ b) & (a ^ low_bits)) < 0;
  if (a == -1) return b == LLONG_MIN;
  return a != 0 && low_bits / a != b;
}

Slot integer_division(Op op, Type type, long long a, long long b) {
  if (b == 0) return {.fault = Fault::division_by_zero};
  if (is_unsigned(type)) {
    const auto dividend = static_cast<Bits>(a);
    const auto divisor = static_cast<Bits>(b);
    return wrapped(type, op == Op::divide ? dividend / divisor : dividend % divisor);
  }
  if (b == -1 && a == (type == Type::int32 ? INT_MIN : LLONG_MIN))
    return {.fault = Fault::overflow};
  return {.whole = op == Op::divide ? a / b : a % b};
}

Slot integer_shift(Op op, Type type, long long a, long long count) {
  const int width = type == Type::int32 || type == Type::uint32 ? 32 : 64;
  if (count < 0 || count >= width) return {.fault = Fault::bad_shift};
  if (op == Op::shift_left) return wrapped(type, static_cast<Bits>(a) << count);
  if (is_unsigned(type)) return wrapped(type, static_cast<Bits>(a) >> count);
  return {.whole = a >> count};
}

Slot integer_arithmetic(Op op, Type type, long long a, long long b) {
  switch (op) {
    case Op::divide:
    case Op::remainder:
      return integer_division(op, type, a, b);
    case Op::shift_left:
    case Op::shift_right:
      return integer_shift(op, type, a, b);
    case Op::bit_and:
      return {.whole = a & b};
    case Op::bit_or:
      return {.whole = a | b};
    case Op::bit_xor:
      return {.whole = a ^ b};
    default:
      break;
  }
  const Bits bits = four_rules(op, static_cast<Bits>(a), static_cast<Bits>(b));
  const Slot result = wrapped(type, bits);
  const bool overflow = type == Type::int32
                            ? result.whole != static_cast<long long>(bits)
                            : type == Type::int64 && overflows_64_bits(op, a, b, result.whole);
  return overflow ? Slot{.fault = Fault::overflow} : result;
}

// The value of a node whose operands are all free of faults.
Slot operate(const Body& body, const Node& node, const Slot& a, const Slot& b, const Slot& c) {
  switch (node.op) {
    case Op::convert:
      return convert(a, body.nodes[node.operands[0]].type, node.type);
    case Op::call:
      return call_builtin(*node.builtin, body.nodes[node.operands[0]].type, a, b, c);
    case Op::negate:
      return negate(node.type, a);
    case Op::complement:
      return wrapped(node.type, ~static_cast<Bits>(a.whole));
    case Op::logical_not:
      return truth_slot(a.whole == 0);
    default:
      break;
  }
  if (is_comparison(node.op)) {
    return truth_slot(compare(node.op, body.nodes[node.operands[0]].type, a, b));
  }
  // A double has so many more digits than a float that rounding twice gives the float result.
  if (is_floating(node.type)) return to_floating(four_rules(node.op, a.real, b.real), node.type);
  return integer_arithmetic(node.op, node.type, a.whole, b.whole);
}

// For all but constants and the variables that have a value.
Slot node_slot(const Body& body, NodeId id, std::span<const Slot> slots) {
  const Node& node = body.nodes[id];
  const auto culprit = static_cast<std::uint32_t>(id);
  if (node.op == Op::variable) return {.fault = Fault::unset, .culprit = culprit};
  // Operands that a node lacks repeat its first.
  const Slot& a = slots[node.operands[0]];
  const Slot& b = slots[node.operands[1]];
  const Slot& c = slots[node.operands[2]];
  if (!a.ok()) return a;
  if (node.op == Op::choose) return a.whole != 0 ? b : c;
  if (node.op == Op::logical_and) return a.whole != 0 ? b : a;
  if (node.op == Op::logical_or) return a.whole != 0 ? a : b;
  if (!b.ok()) return b;
  if (!c.ok()) return c;
  Slot result = operate(body, node, a, b, c);
  result.culprit = culprit;
  return result;
}

}  // namespace

Slot convert(const Slot& from, Type from_type, Type to_type) {
  if (is_floating(from_type)) {
    if (is_floating(to_type)) return to_floating(from.real, to_type);
    if (to_type == Type::boolean) return truth_slot(from.real != 0);
    return real_to_integer(from.real, to_type);
  }
  const auto bits = static_cast<Bits>(from.whole);
  if (to_type == Type::boolean) return truth_slot(bits != 0);
  if (!is_floating(to_type)) return wrapped(to_type, bits);
  return from_type == Type::uint64 ? to_floating(bits, to_type) : to_floating(from.whole, to_type);
}

bool compare(Op op, Type type, const Slot& a, const Slot& b) {
  if (is_floating(type)) return compare_numbers(op, a.real, b.real);
  if (type != Type::uint64) return compare_numbers(op, a.whole, b.whole);
  return compare_numbers(op, static_cast<Bits>(a.whole), static_cast<Bits>(b.whole));
}

Slot negate(Type type, const Slot& a) {
  if (is_floating(type)) return {.real = -a.real};
  return integer_arithmetic(Op::subtract, type, 0, a.whole);
}

void compute(const Body& body, NodeId first, NodeId last, std::span<const Slot> variables,
             std::span<Slot> slots) {
  const Node* const nodes = body.nodes.data();
  for (NodeId id = first; id <= last; ++id) {
    const Node& node = nodes[id];
    // Most nodes are leaves or sums on doubles, and checking a long answer runs millions of them.
    if (node.op == Op::variable && variables[node.variable].ok()) {
      slots[id] = variables[node.variable];
    } else if (node.op == Op::constant) {
      slots[id] = {node.constant.whole, node.constant.real};
    } else if (node.type == Type::float64 && node.op >= Op::add && node.op <= Op::divide &&
               slots[node.operands[0]].ok() && slots[node.operands[1]].ok()) {
      slots[id] = {
          .real = four_rules(node.op, slots[node.operands[0]].real, slots[node.operands[1]].real)};
    } else {
      slots[id] = node_slot(body, id, slots);
    }
  }
}

}  // namespace shmup::cpp
