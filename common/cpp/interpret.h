// Runs a file's main with no compiler.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/cpp/limits.h"
#include "common/cpp/problem.h"

namespace shmup::cpp {

struct Interpreted {
  int returned = 0;
  std::string output;  // up to the problem, if there is one
  std::optional<Problem> problem;
};

Interpreted interpret(std::string_view source, std::int64_t steps = max_program_steps);

}  // namespace shmup::cpp
