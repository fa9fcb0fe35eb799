// What a learner has typed for one formula, read and judged.
#pragma once

#include <optional>
#include <string_view>

#include "common/course/chapter.h"

namespace shmup::course {

// Either a mistake in the typing, or a function and its verdict.
struct Attempt {
  std::optional<cpp::Problem> problem;
  std::optional<cpp::Function> function;
  formula::Verdict verdict;
};

// Adds what the course knows about a name that the language does not. A loop has no `taught`.
cpp::Problem explained(cpp::Problem problem, std::string_view typed, const Formula* taught,
                       std::span<const Quantity> quantities);

// With its chapter's `quantities`, a symbol from the lesson is told apart from a slip.
Attempt judge(const Formula& taught, std::string_view typed,
              std::span<const Quantity> quantities = {});

// The course's formula, run in the machine: a version may call it with any arguments, and the
// compiled one checks nothing.
sim::Guess checked_reference(const Formula& taught);

// The function in the form that a scene can call. A call that faults gives 0, and one that would
// stall the scene gives the reference's answer.
formula::Compiled runnable(const cpp::Function& function, const Formula& taught);

// "With x0 = 0, y0 = 3: expected true, got false."
std::string describe(const lesson::Translator& tr, const cpp::Signature& signature,
                     const formula::Counterexample& example);

// The first few lines that an answer printed, safe for a pane or a terminal.
std::vector<std::string> printed_excerpt(std::string_view printed);

// The line that a problem is on, cut where its caret goes, and shortened if it is long.
struct Excerpt {
  std::string before;
  std::string marked;
  std::string after;
};

Excerpt excerpt_at(std::string_view text, const cpp::Problem& problem);

}  // namespace shmup::course
