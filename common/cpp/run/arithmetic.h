// C++'s arithmetic, with a fault wherever C++ has undefined behaviour.
#pragma once

#include <cstdint>
#include <span>

#include "common/cpp/parse/tree.h"

namespace shmup::cpp {

enum class Fault : std::uint8_t {
  none,
  unset,
  division_by_zero,
  overflow,
  does_not_fit,
  bad_shift,
  bad_clamp,
};

// A node's value. A fault travels like a NaN, and && || ?: drop those of the operands that C++
// skips. So every operand can be computed, and the formula panel can show the skipped ones too.
struct Slot {
  long long whole = 0;
  double real = 0;
  Fault fault = Fault::none;
  std::uint32_t culprit = 0;  // the node where the fault arose

  bool ok() const { return fault == Fault::none; }
  Value as_value(Type type) const { return {type, whole, real}; }
};

constexpr bool is_floating(Type type) {
  return type == Type::float32 || type == Type::float64;
}

constexpr bool is_unsigned(Type type) {
  return type == Type::uint32 || type == Type::uint64;
}

constexpr Type promoted(Type type) {
  return type == Type::boolean ? Type::int32 : type;
}

// The usual arithmetic conversions: Type lists its members in order of rank.
constexpr Type common_type(Type a, Type b) {
  return promoted(a < b ? b : a);
}

Slot convert(const Slot& from, Type from_type, Type to_type);
bool compare(Op op, Type type, const Slot& a, const Slot& b);
Slot negate(Type type, const Slot& a);

// Fills slots[first] to slots[last], reading earlier slots and the variables.
void compute(const Body& body, NodeId first, NodeId last, std::span<const Slot> variables,
             std::span<Slot> slots);

}  // namespace shmup::cpp
