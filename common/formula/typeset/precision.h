// How many digits the formula panel needs in order not to contradict itself.
#pragma once

#include "common/formula/typeset/digits.h"
#include "common/formula/typeset/route.h"

namespace shmup::formula {

// The fewest digits with which someone who redoes the sums from the numbers on show gets every
// verdict and every floor that the function got, and each result to about its last digit.
Precision precision_needed(const Outline& outline, const Route& route);

// Whether the operand of a floor, at the usual precision, would seem to give another whole number.
bool rounding_misleads(const Outline& outline, NodeId id);

}  // namespace shmup::formula
