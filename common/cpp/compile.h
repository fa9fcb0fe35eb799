// From a C++ file to a program for the machine.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/problem.h"
#include "common/cpp/run/program.h"

namespace shmup::cpp {

struct Compiling {
  // The functions to be called from outside. The first is routine 1, and so on.
  std::vector<std::string> entries = {"main"};
  FindInclude find_include;
  bool abs_keeps_fractions = false;
  std::string after;  // code of ours that follows the source, as if it were included there
};

// Exactly one of the two is set.
struct Compilation {
  std::shared_ptr<const Program> program;
  std::optional<Problem> problem;
};

Compilation compile(std::string_view source, const Compiling& how = {});

// The problem of a text that is longer than `most_bytes`.
Problem too_long(std::string_view text, std::size_t most_bytes);

}  // namespace shmup::cpp
