// One run of a function, with every value that it met on the way.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "common/cpp/function.h"
#include "common/cpp/run/arithmetic.h"

namespace shmup::cpp {

struct Run {
  std::vector<Slot> slots;  // one per node; meaningful for the statements in `path`
  std::vector<Slot> variables;
  std::vector<const Statement*> path;  // the statements reached, jumps aside
};

// Carries on past a problem, so that the formula panel can show the values that it spares.
Outcome run_function(const Function& function, std::span<const double> arguments, Run& run);

}  // namespace shmup::cpp
