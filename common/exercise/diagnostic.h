// A compiler's first error, found in its output and put into plain words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/course/answer/own_formula.h"
#include "common/exercise/exercise.h"

namespace shmup::exercise {

// The names under which the compiler knows the learner's text, and what follows it.
constexpr std::string_view learner_file = "your_file.cpp";
constexpr std::string_view glue_file = "the_game.cpp";

struct Diagnostic {
  Message explanation;
  std::string said;  // the compiler's own words; may be empty
  int line = 0;  // in the learner's file, from 1; 0 for an error that is not at one of its lines
  course::Excerpt excerpt;
};

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> signs);

// Empty when `output` names no error.
std::optional<Diagnostic> first_error(std::string_view output, std::string_view source,
                                      const Exercise& exercise);

}  // namespace shmup::exercise
