// The pieces of C++ that a listing explains. Each has the string "cpp.<id>".
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace shmup::lesson {

struct Construct {
  std::string_view id;
  std::string_view example;
  // Beyond variables, `if` and `for`. The step that first lists one names it under `cpp:`.
  bool needs_introducing = true;
};

std::span<const Construct> constructs();
// Null if there is none.
const Construct* find_construct(std::string_view id);

struct ConstructUse {
  const Construct* construct = nullptr;
  std::string_view text;  // within the line
};

std::vector<ConstructUse> constructs_in(std::string_view line);

}  // namespace shmup::lesson
