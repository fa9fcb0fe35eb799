#include "common/workbook/program/writing.h"

#include "common/course/answer/own_formula.h"
#include "common/text/text.h"
#include "common/workbook/program/program_text.h"

namespace shmup::workbook {
namespace {

constexpr std::string_view mistake_prefix = "mistake ";

double number_in(const std::string& word, int line) {
  constexpr double largest = 1e9;
  const std::optional<double> number = parse_number(word);
  if (!number || std::abs(*number) > largest)
    throw lesson::Malformed(line, {"fault_in.number", {word}});
  return *number;
}

std::vector<formula::Range> ranges_of(const lesson::Task& task, const cpp::Signature& signature) {
  const int line = line_of(task, "ranges");
  std::map<std::string, formula::Range> named;
  for (const std::string& part : split_at_commas(task.directives.text("ranges"))) {
    const std::vector<std::string> words = split_words(part);
    if (words.size() == 3) named[words[0]] = {number_in(words[1], line), number_in(words[2], line)};
  }
  std::vector<formula::Range> ranges;
  for (const cpp::Argument& argument : signature.arguments) {
    const auto found = named.find(argument.name);
    if (found == named.end() || found->second.low > found->second.high)
      throw lesson::Malformed(line, {"fault_in.range", {argument.name}});
    ranges.push_back(found->second);
  }
  return ranges;
}

formula::Checker checker_for(const lesson::Task& task, const cpp::Function& reference) {
  const cpp::Signature& signature = reference.signature;
  formula::Exercise exercise{.ranges = ranges_of(task, signature)};
  for (const auto& [key, value, line] : task.directives.all("case")) {
    formula::Inputs inputs;
    for (const std::string& word : split_words(value)) inputs.push_back(number_in(word, line));
    if (inputs.size() != signature.arguments.size())
      throw lesson::Malformed(line,
                              {"fault_in.case", {std::to_string(signature.arguments.size())}});
    exercise.cases.push_back(course::fitted_to(signature, inputs));
  }
  for (const auto& [key, value, line] : task.directives.all("mistake")) {
    if (const auto problem = cpp::parse_answer(signature, value).problem)
      throw lesson::Malformed(line, problem->message);
    exercise.mistakes.push_back(
        {std::string(mistake_prefix) + std::to_string(exercise.mistakes.size()), value});
  }
  if (exercise.mistakes.size() != task.choices.size())
    throw lesson::Malformed(task.line,
                            {"fault_in.bullets", {std::to_string(exercise.mistakes.size())}});

  // A teacher's function may be slow, or have no value somewhere in its ranges.
  const auto answer =
      [caller = std::make_shared<cpp::Caller>(reference)](std::span<const double> inputs) {
        const std::optional<cpp::Value> value =
            caller->try_call(inputs, cpp::max_formula_steps_in_a_scene);
        if (!value) throw BadInput({"fault_in.slow_function"});
        return value->as_double();
      };
  exercise.fair = [answer](std::span<const double> inputs) {
    return std::isfinite(answer(inputs));
  };
  try {
    return {signature, answer, exercise};
  } catch (const std::invalid_argument&) {
    throw lesson::Malformed(line_of(task, "ranges"), {"fault_in.no_fair_input"});
  }
}

}  // namespace

Writing::Writing(const lesson::Task& task, const std::string& program,
                 const course::Catalog& scenes)
    : reference_(formula_in(program, task.directives.text("write"), scenes)),
      checker_(checker_for(task, reference_)) {}

formula::Verdict Writing::judge(const cpp::Function& answer) const {
  const auto same_type = [](const cpp::Argument& one, const cpp::Argument& other) {
    return one.type == other.type;
  };
  const std::vector<cpp::Argument>& asked = signature().arguments;
  const std::vector<cpp::Argument>& given = answer.signature.arguments;
  if (answer.signature.result != signature().result ||
      !std::equal(asked.begin(), asked.end(), given.begin(), given.end(), same_type))
    throw BadInput({"program.other_head", {signature().name}});
  return checker_.check(answer);
}

std::vector<course::Remark> Writing::remarks(const formula::Verdict& verdict,
                                             const lesson::Task& task,
                                             const lesson::Translator& tr) const {
  using Mark = course::Remark::Mark;
  if (!verdict.counterexample)
    return {{Mark::met, {{tr("write.passed", {std::to_string(verdict.cases_tried)})}}}};
  const std::string& hint = verdict.hint.key;
  return {{Mark::missed, hint.starts_with(mistake_prefix)
                             ? task.choices.at(std::stoul(hint.substr(mistake_prefix.size())))
                             : lesson::RichText{{tr(verdict.hint)}}},
          {Mark::detail, {{course::describe(tr, signature(), *verdict.counterexample)}}}};
}

std::string written_solution(const lesson::Task& task) {
  std::string solution;
  for (const lesson::Span& span : task.notes.empty() ? lesson::RichText() : task.notes.back()) {
    if (span.style == lesson::Span::Style::code && span.text.size() > solution.size())
      solution = span.text;
  }
  return solution;
}

}  // namespace shmup::workbook
