// What to say about a wrong answer that is none of the known mistakes.
#pragma once

#include <optional>
#include <span>

#include "common/formula/check/cases.h"
#include "common/formula/check/insides.h"

namespace shmup::formula {

// What an answer did on one case.
struct Attempt {
  std::optional<double> got;  // empty after a problem
  bool wrong = false;
  bool excused = false;  // it differs from the right answer, but by a last digit or harmlessly
};

// There is one attempt for each case.
Message general_hint(const Question& question, std::span<const Case> cases,
                     std::span<const Attempt> attempts, const Counterexample& shown,
                     const Insides& insides);

}  // namespace shmup::formula
