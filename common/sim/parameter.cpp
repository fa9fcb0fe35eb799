#include "common/sim/parameter.h"

#include <algorithm>
#include <cmath>

#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::sim {

bool Parameter::accepts(double value) const {
  return value >= min && value <= max && (!whole || value == std::floor(value));
}

double Parameter::snap(double value) const {
  if (std::isnan(value)) return initial;
  const double stepped = std::round(std::clamp(value, min, max) / step) * step;
  // Three steps of 0.1 must be 0.3, not 0.30000000000000004.
  return std::clamp(step < 1 ? std::round(stepped * 1e6) / 1e6 : stepped, min, max);
}

void Parameter::check(double value) const {
  if (accepts(value)) return;
  throw BadInput({whole ? "error.whole_range" : "error.range",
                  {key, exact_number(value), exact_number(min), exact_number(max)}});
}

std::vector<std::string> keys_of(const Parameters& parameters) {
  std::vector<std::string> keys;
  keys.reserve(parameters.size());
  for (const Parameter& parameter : parameters) keys.push_back(parameter.key);
  return keys;
}

std::size_t index_of(const Parameters& parameters, std::string_view key) {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].key == key) return i;
  }
  const std::vector<std::string> keys = keys_of(parameters);
  throw BadInput(
      {"error.unknown_key", {std::string(key), nearest_name(key, keys), join(keys, ", ")}});
}

double parse_value(std::string_view key, std::string_view text) {
  const std::string word = lower_case(trim(text));
  if (word == "true" || word == "on") return 1;
  if (word == "false" || word == "off") return 0;
  if (const auto number = parse_number(text)) return *number;
  throw BadInput({"error.not_a_number", {std::string(key), std::string(text)}});
}

Assignment parse_assignment(std::string_view text) {
  const std::string narrow = narrow_text(text);
  const std::size_t equals = narrow.find('=');
  if (equals == std::string::npos) throw BadInput({"error.not_an_assignment", {narrow}});
  const std::string key(trim(std::string_view(narrow).substr(0, equals)));
  return {key, parse_value(key, narrow.substr(equals + 1))};
}

std::vector<Assignment> parse_assignments(const std::vector<std::string>& texts) {
  std::vector<Assignment> assignments;
  assignments.reserve(texts.size());
  for (const std::string& text : texts) assignments.push_back(parse_assignment(text));
  return assignments;
}

}  // namespace shmup::sim
