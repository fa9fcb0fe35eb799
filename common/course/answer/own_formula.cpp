#include "common/course/answer/own_formula.h"

#include <algorithm>

#include "common/course/answer/strange_names.h"
#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::course {

cpp::Problem explained(cpp::Problem problem, std::string_view typed, const Formula* taught,
                       std::span<const Quantity> quantities) {
  const std::string key = problem.message.key;
  const bool is_about_a_name = key == "problem.unknown_name" || key == "problem.unknown_function" ||
                               key == "problem.misspelt_name";
  if (!is_about_a_name || !problem.path.empty()) return problem;
  const std::string rest = narrow_text(typed.substr(problem.offset + problem.length));
  const StrangeName name = {problem.message.details[0], cpp::scan_code(rest).front().is("(")};
  if (std::optional<Message> known = translate_name(name, taught, quantities)) {
    problem.message = std::move(*known);
  } else if (taught != nullptr && key == "problem.unknown_name") {
    problem.message = {"name.not_given", {name.text, argument_names(*taught)}};
  }
  return problem;
}

Attempt judge(const Formula& taught, std::string_view typed, std::span<const Quantity> quantities) {
  const cpp::Parsed parsed = cpp::parse_answer(taught.function->signature, typed);
  if (!parsed.function) return {.problem = explained(*parsed.problem, typed, &taught, quantities)};
  return {.function = parsed.function, .verdict = taught.checker->check(*parsed.function)};
}

sim::Guess checked_reference(const Formula& taught) {
  return [caller = std::make_shared<cpp::Caller>(*taught.function)](
             std::span<const double> arguments, sim::Numbers& result) {
    const cpp::Outcome outcome = caller->call(arguments);
    if (!outcome.problem) result.push_back(outcome.value.as_double());
    return !outcome.problem;
  };
}

formula::Compiled runnable(const cpp::Function& function, const Formula& taught) {
  return [caller = std::make_shared<cpp::Caller>(function), reference = Lazy<sim::Guess>([&taught] {
                                                              return checked_reference(taught);
                                                            })](std::span<const double> arguments) {
    if (const auto value = caller->try_call(arguments, cpp::max_formula_steps_in_a_scene))
      return value->as_double();
    sim::Numbers result;
    return (*reference)(arguments, result) ? result[0] : 0;
  };
}

std::string describe(const lesson::Translator& tr, const cpp::Signature& signature,
                     const formula::Counterexample& example) {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < example.inputs.size(); ++i) {
    parts.push_back(signature.arguments[i].name + " = " + exact_number(example.inputs[i]));
  }
  const std::string got =
      example.got.problem ? tr("write.no_value") : cpp::to_text(example.got.value, 4);
  return tr("write.counterexample", {join(parts, ", "), cpp::to_text(example.expected, 4), got});
}

std::vector<std::string> printed_excerpt(std::string_view printed) {
  constexpr std::size_t most_bytes = 600;
  constexpr std::size_t most_lines = 8;
  std::vector<std::string> lines(1);
  std::size_t next = 0;
  while (next < std::min(printed.size(), most_bytes) && lines.size() <= most_lines) {
    const char32_t character = next_character(printed, next);
    if (character == U'\n') lines.emplace_back();
    if (character != U'\n') append_character(lines.back(), std::max(character, U' '));
  }
  if (next < printed.size()) lines.back() += "…";
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

Excerpt excerpt_at(std::string_view text, const cpp::Problem& problem) {
  constexpr std::size_t context_bytes = 72;
  const std::size_t offset = std::min(problem.offset, text.size());
  const std::size_t line_start = text.substr(0, offset).rfind('\n') + 1;
  const std::size_t line_end = std::min(text.find_first_of("\r\n", offset), text.size());
  Excerpt excerpt;
  for (std::size_t next = line_start; next < std::min(line_end, offset + context_bytes);) {
    const std::size_t at = next;
    const char32_t character = next_character(text, next);
    if (at + context_bytes < offset) continue;
    std::string& part = at < offset                    ? excerpt.before
                        : at < offset + problem.length ? excerpt.marked
                                                       : excerpt.after;
    append_character(part, character < U' ' ? U' ' : character);
  }
  return excerpt;
}

}  // namespace shmup::course
