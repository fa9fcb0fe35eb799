// What to say about a wrong answer that is none of the known mistakes.
#pragma once

#include <optional>
#include <span>

#include "common/formula/check/cases.h"

namespace shmup::formula {

// What an answer did on one case.
struct Attempt {
  std::optional<double> got;  // empty after a problem
  bool wrong = false;
  bool excused = false;  // it differs from the right answer, but by a last digit or harmlessly
};

// What is known of how an answer works. Nothing is, for compiled code.
struct Insides {
  bool rounds = false;  // it has a cast to an integer, a floor or the like
  bool wrong_only_by_rounding = false;
};

// There is one attempt for each case.
Message general_hint(const Question& question, std::span<const Case> cases,
                     std::span<const Attempt> attempts, const Counterexample& shown,
                     Insides insides);

}  // namespace shmup::formula
