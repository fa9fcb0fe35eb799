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

cpp::Glued glued(const Chapter& chapter, const Loop& loop, std::string_view body) {
  return cpp::glue_answer(body, bare_starter(chapter, loop), loop_file(chapter, loop, "glue"));
}

sim::Guess in_a_scene(const cpp::Glued& code, std::int64_t steps) {
  return [caller = std::make_shared<cpp::GluedCaller>(code, false), steps](
             std::span<const double> inputs, sim::Numbers& answer) {
    const bool answered = caller->try_call(inputs, answer, steps);
    answer.resize(std::min(answer.size(), longest_result));
    return answered;
  };
}

}  // namespace

LoopAttempt judge(const Chapter& chapter, const Loop& loop, std::string_view typed) {
  const cpp::Glued code = glued(chapter, loop, typed);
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

sim::Guess checked_reference(const Chapter& owner, const Loop& loop) {
  // A chapter of release 0.1 has no versions, and its solution may need a real compiler.
  if (owner.has_rules) {
    return [&loop](std::span<const double> inputs, sim::Numbers& answer) {
      loop.reference(inputs, answer);
      return true;
    };
  }
  const Lazy<sim::Guess> solution([&owner, &loop] {
    return in_a_scene(glued(owner, loop, loop_file(owner, loop, "solution")),
                      cpp::max_version_call_steps);
  });
  return [solution](std::span<const double> inputs, sim::Numbers& answer) {
    return (*solution)(inputs, answer);
  };
}

std::shared_ptr<sim::Remote> runnable(const cpp::Glued& code, sim::Guess reference) {
  return std::make_shared<sim::Remote>(
      [own = in_a_scene(code, cpp::max_loop_steps_in_a_scene), reference = std::move(reference)](
          std::span<const double> inputs, sim::Numbers& answer) {
        return own(inputs, answer) || reference(inputs, answer);
      });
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
