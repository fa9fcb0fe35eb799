// Turns an input on which an answer is wrong into one that is easy to work through by hand.
#pragma once

#include <functional>

#include "common/formula/check/cases.h"

namespace shmup::formula {

using IsWrong = std::function<bool(const Inputs& inputs, double expected)>;

// Moves only to fair inputs within the ranges, and asks `is_wrong` at most `tries` times.
Inputs shrink(const Question& question, Inputs wrong, const IsWrong& is_wrong, int tries);

}  // namespace shmup::formula
