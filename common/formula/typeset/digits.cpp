#include "common/formula/typeset/digits.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/cpp/library/builtins.h"
#include "common/text/text.h"

namespace shmup::formula {
namespace {

constexpr int longest_result = 5;       // digits; 22589.19 would need very long inputs
constexpr int most_added_decimals = 6;  // keeps noise, such as sin(π), at 0

std::string decimal_text(double real, int decimals) {
  if (decimals <= usual_decimals) return format_number(real, decimals);
  // Past its shortest exact form, a number has only noise to show: 0.10000000000000001.
  const std::string exact = exact_number(real);
  const std::string cut = format_number(real, decimals);
  return decimals == every_decimal || exact.size() <= cut.size() ? exact : cut;
}

int decimals_for(int significant_digits, double value) {
  if (significant_digits == 0 || value == 0 || !std::isfinite(value)) return 0;
  const int whole_digits = static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
  return std::clamp(significant_digits - whole_digits, 0, most_added_decimals);
}

}  // namespace

int Precision::of_name(double value) const {
  return std::max(decimals, decimals_for(name_digits, value));
}

int Precision::of_answer(double value) const {
  if (decimals > usual_decimals || value == 0) return decimals;
  return std::min(decimals, decimals_for(longest_result, value));
}

int Precision::of_node(const Node& node, double value) const {
  if (node.op == Op::constant && node.constant_name.empty()) return every_decimal;
  if (node.operand_count == 0) return of_name(value);
  return std::max(of_answer(value), decimals_for(result_digits, value));
}

std::string shown_number(const Value& value, int decimals) {
  std::string text = !is_floating(value.type) ? to_text(value)
                     : std::isnan(value.real) ? "NaN"
                     : std::isinf(value.real) ? (value.real < 0 ? "-∞" : "∞")
                                              : decimal_text(value.real, decimals);
  if (text.starts_with('-')) text = "−" + text.substr(1);
  return text;
}

double rounded_as_shown(double value, int decimals) {
  if (value == std::floor(value) || !std::isfinite(value)) return value;
  return std::strtod(decimal_text(value, decimals).c_str(), nullptr);
}

bool drops_fraction(const Body& body, const Node& node) {
  if (node.op == Op::call) return node.builtin->name == "floor";
  return node.op == Op::convert && is_floating(body.nodes[node.operands[0]].type) &&
         !is_floating(node.type) && node.type != Type::boolean;
}

bool rounds_to_whole(const Body& body, const Node& node) {
  if (drops_fraction(body, node)) return true;
  return node.op == Op::call && (node.builtin->name == "ceil" || node.builtin->name == "trunc" ||
                                 node.builtin->name.ends_with("round"));
}

}  // namespace shmup::formula
