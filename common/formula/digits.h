// How many decimals the formula panel needs in order not to contradict itself.
#pragma once

#include <string>

#include "common/formula/run.h"

namespace shmup::formula {

constexpr int usual_decimals = 2;
constexpr int every_decimal = 18;  // stands for as many as a number needs to be exact

// With a true minus sign, and ∞ for infinity.
std::string shown_number(const Value& value, int decimals);

// A conversion to an integer, or floor(): what the panel draws as ⌊x⌋ or trunc(x).
bool drops_fraction(const Body& body, const Node& node);

// Whether the operand of such a node, once rounded, would seem to give another whole number.
bool rounding_misleads(const Body& body, const Run& run, NodeId id, int decimals);

// The fewest decimals with which someone who redoes the sums from the numbers on show gets every
// verdict and every floor that the function got.
int decimals_needed(const Body& body, const Run& run);

}  // namespace shmup::formula
