#include "common/formula/check/checker.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "common/formula/check/hints.h"
#include "common/formula/check/near_tie.h"
#include "common/formula/check/shrink.h"
#include "common/formula/typeset/digits.h"

namespace shmup::formula {
namespace {

constexpr int most_shrink_tries = 1500;
constexpr std::size_t shrink_node_budget = 200'000;  // so a long answer gets fewer tries

struct Candidate {
  Answer answer;
  std::function<bool()> last_run_was_a_near_tie;  // empty when the answer's insides are unknown
  int shrink_tries = most_shrink_tries;
  bool rounds = false;  // it is known to turn a fraction into a whole number
};

Candidate candidate_for(const Function& function, Run& run) {
  const std::size_t affordable = shrink_node_budget / function.body->nodes.size();
  const Body& body = *function.body;
  return {[&](std::span<const double> inputs) { return run_function(function, inputs, run); },
          [&] { return has_near_tie(body, run); },
          std::min(most_shrink_tries, static_cast<int>(affordable)),
          std::any_of(body.nodes.begin(), body.nodes.end(),
                      [&](const Node& node) { return rounds_to_whole(body, node); })};
}

}  // namespace

struct Checker::Prepared {
  Question question;
  std::vector<Case> cases;
  std::vector<std::vector<Attempt>> mistake_attempts;  // for each mistake, on each case

  Attempt attempt(const Candidate& candidate, const Inputs& inputs, double expected) const {
    const Outcome outcome = candidate.answer(inputs);
    if (outcome.problem) return {.wrong = true};
    const double got = outcome.value.as_double();
    if (question.close(got, expected)) return {got};
    // Whole-number results can be had exactly, so there the rounding is the lesson.
    const bool excused =
        !question.gives_whole() && std::isfinite(got) && candidate.last_run_was_a_near_tie &&
        question.lies_on_edge(inputs, expected) && candidate.last_run_was_a_near_tie();
    return {got, !excused, excused};
  }

  bool wrong_only_by_rounding(const Candidate& candidate, std::span<const Attempt> attempts) const {
    if (!question.gives_whole() || !candidate.last_run_was_a_near_tie) return false;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (!attempts[i].wrong) continue;
      if (candidate.answer(cases[i].inputs).problem || !candidate.last_run_was_a_near_tie())
        return false;
    }
    return true;
  }

  std::vector<Attempt> attempt_all(const Candidate& candidate) const {
    std::vector<Attempt> attempts;
    attempts.reserve(cases.size());
    for (const Case& tried : cases)
      attempts.push_back(attempt(candidate, tried.inputs, tried.expected));
    return attempts;
  }

  bool alike(const Attempt& a, const Attempt& b) const {
    if (a.excused || b.excused) return true;
    if (!a.got || !b.got) return a.got == b.got;
    return question.close(*a.got, *b.got) || (std::isnan(*a.got) && std::isnan(*b.got));
  }

  const Mistake* known_mistake(const std::vector<Attempt>& attempts) const {
    for (std::size_t i = 0; i < mistake_attempts.size(); ++i) {
      if (std::equal(attempts.begin(), attempts.end(), mistake_attempts[i].begin(),
                     [this](const Attempt& a, const Attempt& b) { return alike(a, b); })) {
        return &question.exercise.mistakes[i];
      }
    }
    return nullptr;
  }

  Verdict judge(const Candidate& candidate) const {
    const std::vector<Attempt> attempts = attempt_all(candidate);
    const auto failure =
        std::find_if(attempts.begin(), attempts.end(), [](const Attempt& a) { return a.wrong; });
    const int tried = static_cast<int>(cases.size());
    if (failure == attempts.end()) return {.passed = true, .cases_tried = tried};

    const IsWrong is_wrong = [&](const Inputs& inputs, double expected) {
      return attempt(candidate, inputs, expected).wrong;
    };
    const Mistake* mistake = known_mistake(attempts);
    const bool has_example = mistake != nullptr && !mistake->example.empty() &&
                             is_wrong(mistake->example, question.reference(mistake->example));
    const Case& simplest = cases[static_cast<std::size_t>(failure - attempts.begin())];
    const Inputs inputs = has_example
                              ? mistake->example
                              : shrink(question, simplest.inputs, is_wrong, candidate.shrink_tries);
    const Counterexample shown{inputs,
                               make_value(question.signature.result, question.reference(inputs)),
                               candidate.answer(inputs)};
    if (mistake != nullptr) return {false, tried, shown, {mistake->hint}};
    const Insides insides{candidate.rounds, wrong_only_by_rounding(candidate, attempts)};
    return {false, tried, shown, general_hint(question, cases, attempts, shown, insides)};
  }
};

Checker::Checker(Signature signature, Compiled reference, Exercise exercise) {
  const auto require = [&signature](bool holds, const std::string& fault) {
    if (!holds) throw std::invalid_argument("The exercise for " + signature.name + " has " + fault);
  };
  const std::size_t count = signature.arguments.size();
  require(exercise.ranges.size() == count, "the wrong number of ranges");
  for (const Range& range : exercise.ranges) {
    require(range.low <= range.high && range.high - range.low < 1e18,
            "a backward or endless range");
  }
  for (const Inputs& inputs : exercise.cases)
    require(inputs.size() == count, "a case of the wrong size");
  for (const Mistake& mistake : exercise.mistakes) {
    require(mistake.example.empty() || mistake.example.size() == count,
            "an example of the wrong size");
  }

  Prepared prepared{{signature, std::move(reference), std::move(exercise)}};
  prepared.cases = seeded_cases(prepared.question);
  require(!prepared.cases.empty(), "no fair input");
  for (const Mistake& mistake : prepared.question.exercise.mistakes) {
    const Parsed parsed = parse_answer(signature, mistake.answer);
    require(parsed.function.has_value(), "a mistake that does not parse: " + mistake.answer);
    Run run;
    prepared.mistake_attempts.push_back(
        prepared.attempt_all(candidate_for(parsed.function.value_or(Function{}), run)));
  }
  prepared_ = std::make_shared<const Prepared>(std::move(prepared));
}

Verdict Checker::check(const Answer& answer) const {
  return prepared_->judge({answer});
}

Verdict Checker::check(const Function& answer) const {
  Run run;
  return prepared_->judge(candidate_for(answer, run));
}

}  // namespace shmup::formula
