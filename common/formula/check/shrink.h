// Picks the counterexample: one that is easy to see in the scene, and to work through by hand.
#pragma once

#include <functional>

#include "common/formula/check/cases.h"

namespace shmup::formula {

// By how much the answer is wrong on some inputs; empty where it is right.
using Miss = std::function<std::optional<double>(const Inputs& inputs, double expected)>;

// Lower is better: inputs that fit the scene, then a miss that can be seen, then simple numbers.
double unsuitability(const Showing& showing, std::span<const double> inputs, double miss);

// Moves only to fair inputs, from everyday ones only to others, and asks `miss` at most `tries`
// times.
Inputs shrink(const Question& question, const Case& wrong, const Miss& miss, int tries);

}  // namespace shmup::formula
