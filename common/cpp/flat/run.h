// One run of a function, with every value that its flat body meets on the way. The outcome is the
// machine's. The values between are worked out again here, since the formula panel also shows those
// that C++ skips, and redoes each step with rounded numbers.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "common/cpp/flat/body.h"
#include "common/cpp/function.h"

namespace shmup::cpp {

// A node's value. A fault travels like a NaN, and && || ?: drop those of the operands that C++
// skips.
struct Slot {
  long long whole = 0;
  double real = 0;
  Fault fault = Fault::none;

  bool ok() const { return fault == Fault::none; }
  Value as_value(Type type) const { return {type, whole, real}; }
};

struct Run {
  std::vector<Slot> slots;  // one per node; meaningful for the statements in `path`
  std::vector<Slot> variables;
  std::vector<const Statement*> path;  // the statements reached, jumps aside
};

// Carries on past a problem, so that the formula panel can show the values that it spares.
Outcome run_function(const Function& function, std::span<const double> arguments, Run& run);

// Fills slots[first] to slots[last], reading earlier slots and the variables.
void compute(const Body& body, NodeId first, NodeId last, std::span<const Slot> variables,
             std::span<Slot> slots);

}  // namespace shmup::cpp
