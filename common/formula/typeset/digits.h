// How the formula panel rounds and writes a number.
#pragma once

#include <string>

#include "common/cpp/flat/body.h"
#include "common/formula/language.h"

namespace shmup::formula {

constexpr int usual_decimals = 2;
constexpr int every_decimal = 18;  // stands for as many as a number needs to be exact

// Each function gives the decimals for one number. Significant digits lengthen small numbers only.
struct Precision {
  int decimals = usual_decimals;
  int name_digits = 0;    // significant digits for the value of an argument or a const line
  int result_digits = 0;  // and for a value worked out from those

  int of_name(double value) const;
  int of_answer(double value) const;
  int of_node(const Node& node, double value) const;
};

// With a true minus sign, and ∞ for infinity.
std::string shown_number(const Value& value, int decimals);

// The number that a reader takes from that text.
double rounded_as_shown(double value, int decimals);

// A conversion to an integer, or floor(): what the panel draws as ⌊x⌋ or trunc(x).
bool drops_fraction(const Body& body, const Node& node);

// The same, or ceil(), trunc() or round().
bool rounds_to_whole(const Body& body, const Node& node);

}  // namespace shmup::formula
