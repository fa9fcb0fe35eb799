#include "common/exercise/judge.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/course/answer/own_formula.h"
#include "common/exercise/causes.h"
#include "common/exercise/machine_runner.h"

namespace shmup::exercise {
namespace {

// Looking for a simpler counterexample is not worth a long wait.
constexpr double shrinking_seconds = 0.6;

sim::Numbers copy_of(std::span<const double> numbers) {
  return {numbers.begin(), numbers.end()};
}

sim::Records one_call(std::span<const double> inputs) {
  sim::Records call;
  call.add(inputs);
  return call;
}

// Code that has overwritten the runner's memory can give a reply of any shape.
std::vector<sim::Numbers> answers_to(Answerer& runner, const sim::Records& calls) {
  const sim::Records reply = runner.run(calls);
  std::vector<sim::Numbers> answers;
  for (const std::span<const double> answer : reply.split()) answers.push_back(copy_of(answer));
  answers.resize(calls.split().size());
  return answers;
}

cpp::Value value_of(const cpp::Signature& signature, const sim::Numbers& answer) {
  const double number = answer.empty() ? 0 : answer[0];
  const bool fits = signature.result == cpp::Type::float64 || std::abs(number) <= 0x1p31;
  return cpp::make_value(signature.result, fits ? number : 0);
}

Diagnostic diagnostic_of(const cpp::Problem& problem, std::string_view source) {
  if (!problem.path.empty() || problem.length == 0) return {problem.message};
  return {problem.message, "", cpp::position_in(source, problem.offset).line,
          course::excerpt_at(source, problem)};
}

void take_printed(const Answerer& runner, Result& result) {
  if (runner.printed().text.empty()) return;
  result.printed = runner.printed();
  result.printed.for_the_example = true;
}

// What the code prints for the failing input helps more than what it printed for the first ones.
void print_for_example(Answerer& runner, Result& result) try {
  if (!result.example || result.printed.text.empty()) return;
  runner.run(one_call(result.example->inputs));
  take_printed(runner, result);
} catch (const Fault&) {
  take_printed(runner, result);
}

}  // namespace

Judge::Judge(Exercise exercise) : exercise_(std::move(exercise)) {
  if (exercise_.loop != nullptr) {
    for (const sim::Numbers& inputs : exercise_.loop->cases()) cases_.add(inputs);
    return;
  }
  const course::Formula& taught = *exercise_.formula;
  checker_.emplace(exercise_.signature, taught.compiled, taught.challenge->exercise);
  // A right answer is asked every case, once.
  checker_->check([&](std::span<const double> inputs) -> cpp::Outcome {
    cases_.add(inputs);
    return {cpp::make_value(exercise_.signature.result, taught.compiled(inputs))};
  });
}

Result Judge::check(const Source& source, const GiveUp& give_up) const {
  if (!has_compiler()) {
    Result result = check_in_machine(source);
    result.is_built_in = true;
    return result;
  }
  Built built = compile(exercise_, source, give_up);
  if (built.error) return {Result::Kind::no_compile, built.error->explanation, built.error};
  Runner runner(*built.library, Runner::Use::check, give_up);
  Result result = put_cases(runner, source);
  if (result.kind != Result::Kind::fault) result.library = built.library;
  return result;
}

Result Judge::check_in_machine(const Source& source) const {
  cpp::Glued glued = cpp::glue_file(source.text, glue_body(exercise_));
  if (glued.problem) {
    if (glued.problem->kind() == "compile" && !glued.problem->path.empty())
      glued.problem->message = {"file.not_as_given", {exercise_.declaration}};
    return {Result::Kind::no_compile, glued.problem->message,
            diagnostic_of(*glued.problem, source.text)};
  }
  MachineRunner runner(glued);
  Result result = put_cases(runner, source);
  if (result.kind != Result::Kind::fault) result.glued = glued;
  return result;
}

Result Judge::put_cases(Answerer& runner, const Source& source) const {
  try {
    Result result = checker_ ? check_formula(runner) : check_loop(runner);
    if (result.kind == Result::Kind::wrong)
      result.message = find_slip(source.text).value_or(result.message);
    print_for_example(runner, result);
    return result;
  } catch (const Fault& fault) {
    Result result = result_of(exercise_, fault, source.text);
    result.printed = runner.printed();
    const bool quick =
        !fault.message.key.starts_with("crash.endless") && fault.message.key != "crash.too_slow";
    if (quick) print_for_example(runner, result);
    return result;
  }
}

Result Judge::check_formula(Answerer& runner) const {
  const auto cases = cases_.split();
  const std::vector<sim::Numbers> answers = answers_to(runner, cases_);
  const Printed printed = runner.printed();
  std::map<sim::Numbers, sim::Numbers> known;
  for (std::size_t i = 0; i < cases.size(); ++i) known[copy_of(cases[i])] = answers[i];

  // Once time is up, or after a fault, new inputs count as right, which ends the shrinking.
  double deadline = runner.own_seconds() + shrinking_seconds;
  const auto answer = [&](std::span<const double> inputs) -> sim::Numbers {
    if (const auto found = known.find(copy_of(inputs)); found != known.end()) return found->second;
    try {
      if (runner.own_seconds() < deadline) {
        return known[copy_of(inputs)] = answers_to(runner, one_call(inputs))[0];
      }
    } catch (const Fault&) {
      deadline = 0;
    }
    return {exercise_.formula->compiled(inputs)};
  };
  const formula::Verdict verdict = checker_->check([&](std::span<const double> inputs) {
    return cpp::Outcome{value_of(exercise_.signature, answer(inputs))};
  });
  if (verdict.passed) {
    return {Result::Kind::passed,
            {"write.passed", {std::to_string(verdict.cases_tried)}},
            {},
            {},
            printed};
  }
  const formula::Counterexample& found = *verdict.counterexample;
  return {
      Result::Kind::wrong,
      verdict.hint,
      {},
      Example{
          found.inputs, {found.expected.as_double()}, sim::Numbers{found.got.value.as_double()}},
      printed};
}

Result Judge::check_loop(Answerer& runner) const {
  const course::Loop& loop = *exercise_.loop;
  const auto cases = cases_.split();
  const std::vector<sim::Numbers> answers = answers_to(runner, cases_);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    sim::Numbers expected;
    loop.reference(cases[i], expected);
    if (course::agree(expected, answers[i])) continue;
    return {Result::Kind::wrong,
            {loop.hint(cases[i], expected, answers[i])},
            {},
            Example{copy_of(cases[i]), expected, answers[i]},
            runner.printed()};
  }
  return {Result::Kind::passed,
          {"write.passed", {std::to_string(cases.size())}},
          {},
          {},
          runner.printed()};
}

Result result_of(const Exercise& exercise, const Fault& fault, std::string_view source) {
  Result result = {Result::Kind::fault, fault.message};
  if (fault.message.key.starts_with("crash.index"))
    result.message = why_out_of_range(source, fault.message.key == "crash.index");
  if (fault.problem) result.error = diagnostic_of(*fault.problem, source);
  if (!fault.inputs) return result;
  result.example = Example{*fault.inputs};
  if (exercise.loop != nullptr) {
    exercise.loop->reference(*fault.inputs, result.example->expected);
  } else {
    result.example->expected = {exercise.formula->compiled(*fault.inputs)};
  }
  return result;
}

std::vector<std::string> describe(const lesson::Translator& tr, const Exercise& exercise,
                                  const Example& example) {
  if (exercise.formula != nullptr) {
    cpp::Outcome got = {value_of(exercise.signature, example.got.value_or(sim::Numbers()))};
    if (!example.got) got.problem.emplace();
    return {
        course::describe(tr, exercise.signature,
                         {example.inputs, value_of(exercise.signature, example.expected), got})};
  }
  return course::describe(tr, *exercise.loop, example);
}

}  // namespace shmup::exercise
