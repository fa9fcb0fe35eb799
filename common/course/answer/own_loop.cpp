#include "common/course/answer/own_loop.h"

#include <algorithm>
#include <cmath>

#include "common/course/answer/own_formula.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

// Stops at the first case that goes wrong. They come simplest first.
void try_cases(const Loop& loop, bool remembers, LoopAttempt& attempt) {
  cpp::GluedCaller caller(attempt.code.value(), remembers);
  const std::vector<sim::Numbers> cases = loop.cases();
  for (const sim::Numbers& inputs : cases) {
    Example example{inputs, {}, sim::Numbers()};
    loop.reference(inputs, example.expected);
    attempt.problem = caller.call(inputs, *example.got);
    if (!attempt.problem && caller.steps_taken() > cpp::max_check_steps)
      attempt.problem = cpp::too_slow_to_check();
    if (!attempt.problem && agree(example.expected, *example.got)) continue;
    example.got->resize(std::min(example.got->size(), longest_result));
    attempt.verdict = attempt.problem ? attempt.problem->message
                                      : Message{loop.hint(inputs, example.expected, *example.got)};
    if (attempt.problem) example.got.reset();
    attempt.passed = false;
    attempt.example = std::move(example);
    attempt.printed = caller.output();
    return;
  }
  attempt.passed = true;
  attempt.verdict = {"write.passed", {std::to_string(cases.size())}};
}

}  // namespace

LoopAttempt judge(const Chapter& chapter, const Loop& loop, std::string_view typed) {
  const cpp::Glued code =
      cpp::glue_answer(typed, bare_starter(chapter, loop), loop_file(chapter, loop, "glue"));
  if (code.problem) {
    const cpp::Problem problem = explained(*code.problem, typed, nullptr, chapter.quantities);
    return {.problem = problem, .verdict = problem.message};
  }
  LoopAttempt attempt{.code = code};
  try_cases(loop, false, attempt);
  if (!attempt.passed || !cpp::has_state(code)) return attempt;
  // In an exported game its globals keep their values, and it must be right there too.
  try_cases(loop, true, attempt);
  if (!attempt.passed) attempt.verdict = {"hint.keeps_state"};
  return attempt;
}

std::string_view loop_file(const Chapter& chapter, const Loop& loop, const std::string& extension) {
  return chapter.file("exercises/" + loop.id + "." + extension);
}

std::string bare_starter(const Chapter& chapter, const Loop& loop) {
  std::string text(loop_file(chapter, loop, "starter"));
  replace_all(text, "@body", "");
  return text;
}

bool agree(std::span<const double> expected, std::span<const double> got) {
  return std::equal(expected.begin(), expected.end(), got.begin(), got.end(),
                    [](double a, double b) { return std::abs(a - b) <= formula::tolerance; });
}

std::shared_ptr<sim::Remote> runnable(const cpp::Glued& code, sim::Routine reference) {
  const auto caller = std::make_shared<cpp::GluedCaller>(code, false);
  // The machine is at hand, so its answer is the guess, and there is no one else to ask.
  const auto falling_back_on = [caller](sim::Routine stand_in) {
    return std::make_shared<sim::Remote>(
        [caller, stand_in = std::move(stand_in)](std::span<const double> inputs,
                                                 sim::Numbers& answer) {
          if (!caller->try_call(inputs, answer, cpp::max_loop_steps_in_a_scene)) {
            answer.clear();
            if (stand_in) stand_in(inputs, answer);
          }
          answer.resize(std::min(answer.size(), longest_result));
        },
        [](const sim::Records&) { return std::nullopt; });
  };
  std::shared_ptr<sim::Remote> remote = falling_back_on(std::move(reference));
  remote->without_reference = falling_back_on(nullptr);
  return remote;
}

std::vector<std::string> describe(const lesson::Translator& tr, const Loop& loop,
                                  const Example& example) {
  std::vector<std::string> lines;
  for (const auto& [name, text] : loop.show_inputs(example.inputs)) {
    // Plain numbers share a line, and each struct has its own.
    const std::string input = tr("loop.input", {name, text});
    if (lines.empty() || text.starts_with('{')) {
      lines.push_back(input);
    } else {
      lines.back() += ", " + input;
    }
  }
  lines.push_back(tr("loop.expected",
                     {loop.show_result(example.expected, example.got.value_or(example.expected))}));
  lines.push_back(tr("loop.got", {example.got ? loop.show_result(*example.got, example.expected)
                                              : tr("write.no_value")}));
  return lines;
}

}  // namespace shmup::course
