#include "common/app/cli/printing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "common/lesson/line_breaks.h"
#include "common/text/text.h"

namespace shmup::app {

Json json_number(double value) {
  const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
  return whole ? Json(static_cast<long long>(value)) : Json(value);
}

Json json_value(const cpp::Value& value) {
  return value.type == cpp::Type::boolean ? Json(value.whole != 0) : json_number(value.as_double());
}

Json json_inputs(const cpp::Signature& signature, const std::vector<double>& values) {
  Json inputs = Json::object();
  for (std::size_t i = 0; i < values.size(); ++i) {
    inputs[signature.arguments[i].name] = json_number(values[i]);
  }
  return inputs;
}

Json json_problem(const cpp::Problem& problem, const lesson::Translator& tr) {
  return {{"message", tr(problem.message)},
          {"offset", problem.offset},
          {"length", problem.length},
          {"kind", problem.kind()}};
}

std::string printed_lines(const std::string& printed, const lesson::Translator& tr) {
  if (printed.empty()) return "";
  return "\n" + tr("file.printed_for_input") + "\n" + join(course::printed_excerpt(printed), "\n") +
         "\n";
}

void print_json(const Json& json, std::string& out) {
  out += json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string padded(const std::string& text, std::size_t columns) {
  return text + std::string(columns - std::min(columns - 1, lesson::columns_of(text)), ' ');
}

std::string caret_lines(const course::Excerpt& excerpt) {
  return fmt::format(
      "  {}{}{}\n  {}{}\n", excerpt.before, excerpt.marked, excerpt.after,
      std::string(lesson::columns_of(excerpt.before), ' '),
      std::string(std::max<std::size_t>(1, lesson::columns_of(excerpt.marked)), '^'));
}

}  // namespace shmup::app
