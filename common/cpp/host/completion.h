// The names that can be written at a place in a function.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shmup::cpp {

struct Unit;

struct Suggestion {
  std::string name;
  std::string detail;  // its type, or a function's parameters
  bool is_function = false;
};

// The nearest come first. `space` is the function's, as "shmup::zigzag", and `before` is its text
// up to the name that is being typed, which may end in `enemy.` or `aiming::`.
std::vector<Suggestion> suggestions_in(const Unit& unit, std::string_view space,
                                       std::string_view function, std::string_view before);

// What any code may call from <cmath> and <algorithm>, as far as a beginner needs it.
std::vector<Suggestion> everyday_functions();

}  // namespace shmup::cpp
