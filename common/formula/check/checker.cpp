#include "common/formula/check/checker.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "common/formula/check/hints.h"
#include "common/formula/check/near_tie.h"
#include "common/formula/check/shrink.h"

namespace shmup::formula {
namespace {

constexpr int most_shrink_tries = 1500;
constexpr std::size_t shrink_node_budget = 200'000;  // so a long answer gets fewer tries

struct Candidate {
  Answer answer;
  std::function<bool()> last_run_was_a_near_tie;  // empty when the answer's insides are unknown
  int shrink_tries = most_shrink_tries;
  Insides insides;
};

// Ends a check at once: every further case might take as long.
struct OutOfSteps : std::exception {
  OutOfSteps(std::span<const double> on, Outcome outcome)
      : inputs(on.begin(), on.end()), got(std::move(outcome)) {}
  Inputs inputs;
  Outcome got;
};

// A typed answer, with one budget of steps for all its calls.
class TypedAnswer {
 public:
  explicit TypedAnswer(const Function& function, bool remembers = false)
      : function_(function), caller_(function, remembers) {}

  Candidate candidate() {
    const std::size_t affordable = shrink_node_budget / (function_.body->nodes.size() + 1);
    return {[this](std::span<const double> inputs) { return answer(inputs); },
            [this] { return was_a_near_tie(); },
            std::min(most_shrink_tries, static_cast<int>(affordable)), insides_of(function_)};
  }

 private:
  Outcome answer(std::span<const double> inputs) {
    last_inputs_.assign(inputs.begin(), inputs.end());
    Outcome outcome = caller_.call(inputs);
    if (!outcome.problem && caller_.steps_taken() > max_check_steps)
      outcome = {{outcome.value.type}, too_slow_to_check()};
    if (outcome.problem &&
        (outcome.problem->kind() == "endless_loop" || caller_.steps_taken() > max_check_steps))
      throw OutOfSteps(inputs, outcome);
    return outcome;
  }

  bool was_a_near_tie() const {
    Run run;
    run_function(function_, last_inputs_, run);
    return has_near_tie(*function_.body, run);
  }

  const Function& function_;
  Caller caller_;
  Inputs last_inputs_;
};

// NaN, or no value at all, is as plain to see as any miss.
double miss_of(const Attempt& attempt, double expected) {
  return attempt.got && !std::isnan(*attempt.got) ? std::abs(*attempt.got - expected) : HUGE_VAL;
}

bool any_wrong(std::span<const Attempt> attempts) {
  return std::any_of(attempts.begin(), attempts.end(), [](const Attempt& a) { return a.wrong; });
}

}  // namespace

bool Exercise::leaves_open(std::span<const double> inputs, double expected, double got) const {
  return (fair && !fair(inputs)) || (also_right && also_right(inputs, expected, got));
}

struct Checker::Prepared {
  Question question;
  std::vector<Case> cases;  // the everyday ones, then the far ones
  std::size_t everyday_count = 0;
  std::vector<std::vector<Attempt>> mistake_attempts;  // for each mistake, on each everyday case

  Attempt attempt(const Candidate& candidate, const Inputs& inputs, double expected) const {
    const Outcome outcome = candidate.answer(inputs);
    if (outcome.problem) return {.wrong = true};
    const double got = outcome.value.as_double();
    if (question.close(got, expected)) return {got};
    if (question.as_good(inputs, expected, got)) return {got, false, true};
    // Whole-number results can be had exactly, so there the rounding is the lesson.
    const bool excused =
        !question.gives_whole() && std::isfinite(got) && candidate.last_run_was_a_near_tie &&
        question.lies_on_edge(inputs, expected) && candidate.last_run_was_a_near_tie();
    return {got, !excused, excused};
  }

  bool wrong_only_by_rounding(const Candidate& candidate, std::span<const Attempt> attempts) const {
    if (!question.gives_whole() || !candidate.last_run_was_a_near_tie) return false;
    for (std::size_t i = 0; i < attempts.size(); ++i) {
      if (!attempts[i].wrong) continue;
      if (candidate.answer(cases[i].inputs).problem || !candidate.last_run_was_a_near_tie())
        return false;
    }
    return true;
  }

  // Goes on from the cases that have been attempted.
  void attempt_up_to(std::size_t count, const Candidate& candidate,
                     std::vector<Attempt>& attempts) const {
    attempts.reserve(count);
    for (std::size_t i = attempts.size(); i < count; ++i)
      attempts.push_back(attempt(candidate, cases[i].inputs, cases[i].expected));
  }

  bool alike(const Inputs& inputs, const Attempt& a, const Attempt& b) const {
    if (a.excused || b.excused) return true;
    if (!a.got || !b.got) return a.got == b.got;
    return question.close(*a.got, *b.got) || (std::isnan(*a.got) && std::isnan(*b.got)) ||
           question.as_good(inputs, *b.got, *a.got);
  }

  const Mistake* known_mistake(const std::vector<Attempt>& attempts) const {
    for (std::size_t i = 0; i < mistake_attempts.size(); ++i) {
      std::size_t same = 0;
      while (same < everyday_count &&
             alike(cases[same].inputs, attempts[same], mistake_attempts[i][same]))
        ++same;
      if (same == everyday_count) return &question.exercise.mistakes[i];
    }
    return nullptr;
  }

  Inputs counterexample(const Candidate& candidate, std::span<const Attempt> attempts,
                        const Mistake* mistake) const {
    const Miss miss = [&](const Inputs& inputs, double expected) {
      const Attempt made = attempt(candidate, inputs, expected);
      return made.wrong ? std::optional(miss_of(made, expected)) : std::nullopt;
    };
    const auto miss_on = [&](const Inputs& inputs) {
      return miss(inputs, question.reference(inputs));
    };
    if (mistake != nullptr && !mistake->example.empty() && miss_on(mistake->example)) {
      return mistake->example;
    }
    const Showing& showing = question.exercise.showing;
    for (const Inputs& example : showing.examples) {
      if (miss_on(example) >= showing.visible_error) return example;
    }
    std::pair<double, std::size_t> best = {HUGE_VAL, 0};
    for (std::size_t i = 0; i < attempts.size(); ++i) {
      if (!attempts[i].wrong) continue;
      const double missed = miss_of(attempts[i], cases[i].expected);
      best = std::min(best, {unsuitability(showing, cases[i].inputs, missed), i});
    }
    return shrink(question, cases[best.second], miss, candidate.shrink_tries);
  }

  // An answer that fails on everyday values is told about those, and the far ones can wait.
  Verdict judge(const Candidate& candidate) const {
    std::vector<Attempt> attempts;
    attempt_up_to(everyday_count, candidate, attempts);
    const bool fails_every_day = any_wrong(attempts);
    if (!fails_every_day) attempt_up_to(cases.size(), candidate, attempts);
    const int tried = static_cast<int>(attempts.size());
    if (!any_wrong(attempts)) return {.passed = true, .cases_tried = tried};

    const Mistake* mistake = fails_every_day ? known_mistake(attempts) : nullptr;
    const Inputs inputs = counterexample(candidate, attempts, mistake);
    const Counterexample shown{inputs,
                               make_value(question.signature.result, question.reference(inputs)),
                               candidate.answer(inputs)};
    if (mistake != nullptr) return {false, tried, shown, {mistake->hint}};
    Insides insides = candidate.insides;
    insides.wrong_only_by_rounding = wrong_only_by_rounding(candidate, attempts);
    const std::span<const Case> attempted(cases.data(), attempts.size());
    return {false, tried, shown, general_hint(question, attempted, attempts, shown, insides)};
  }
};

Checker::Checker(Signature signature, Compiled reference, Exercise exercise) {
  const auto require = [&signature](bool holds, const std::string& fault) {
    if (!holds) throw std::invalid_argument("The exercise for " + signature.name + " has " + fault);
  };
  const std::size_t count = signature.arguments.size();
  require(exercise.ranges.size() == count, "the wrong number of ranges");
  require(exercise.reach.empty() || exercise.reach.size() == count, "a reach of the wrong size");
  for (std::size_t i = 0; i < count; ++i) {
    const Range range = exercise.ranges[i];
    const Range reach = exercise.reach.empty() ? range : exercise.reach[i];
    require(range.low <= range.high && reach.high - reach.low < 1e18,
            "a backward or endless range");
    require(reach.holds(range.low) && reach.holds(range.high), "a range outside its reach");
  }
  for (const auto* listed : {&exercise.cases, &exercise.showing.examples}) {
    for (const Inputs& inputs : *listed)
      require(inputs.size() == count, "a case of the wrong size");
  }
  for (const Mistake& mistake : exercise.mistakes) {
    require(mistake.example.empty() || mistake.example.size() == count,
            "an example of the wrong size");
  }

  Prepared prepared{{signature, std::move(reference), std::move(exercise)}};
  prepared.cases = everyday_cases(prepared.question);
  require(!prepared.cases.empty(), "no fair input");
  prepared.everyday_count = prepared.cases.size();
  for (Case& added : far_cases(prepared.question)) prepared.cases.push_back(std::move(added));
  for (const Mistake& mistake : prepared.question.exercise.mistakes) {
    const Parsed parsed = parse_answer(signature, mistake.answer);
    require(parsed.function.has_value(), "a mistake that does not parse: " + mistake.answer);
    const Function wrong = parsed.function.value_or(Function{});
    prepared.attempt_up_to(prepared.everyday_count, TypedAnswer(wrong).candidate(),
                           prepared.mistake_attempts.emplace_back());
  }
  prepared_ = std::make_shared<const Prepared>(std::move(prepared));
}

Verdict Checker::check(const Answer& answer) const {
  return prepared_->judge({answer});
}

Verdict Checker::check(const Function& answer) const try {
  Verdict verdict = prepared_->judge(TypedAnswer(answer).candidate());
  if (!verdict.passed || !has_state(answer)) return verdict;
  // In an exported game its globals keep their values, and it must be right there too.
  verdict = prepared_->judge(TypedAnswer(answer, true).candidate());
  if (!verdict.passed) verdict.hint = {"hint.keeps_state"};
  return verdict;
} catch (const OutOfSteps& stop) {
  const Question& question = prepared_->question;
  const Value expected = make_value(question.signature.result, question.reference(stop.inputs));
  return {false, 0, Counterexample{stop.inputs, expected, stop.got},
          stop.got.problem.value_or(Problem{}).message};
}

}  // namespace shmup::formula
