#include "common/formula/check/hints.h"

#include <algorithm>
#include <cmath>

#include "common/text/text.h"

namespace shmup::formula {
namespace {

constexpr double slight_share = 0.01;  // an error above this is no matter of digits

class Evidence {
 public:
  Evidence(const Question& question, std::span<const Case> cases, std::span<const Attempt> attempts)
      : question_(question), cases_(cases), attempts_(attempts) {}

  // Whether the answer is always scale × the right one + offset.
  bool follows(double scale, double offset) const {
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      const std::optional<double> got = attempts_[i].got;
      const double allowed = tolerance * std::max(1.0, std::abs(scale));
      if (!got || !(std::abs(*got - (scale * cases_[i].expected + offset)) <= allowed))
        return false;
    }
    return true;
  }

  std::size_t largest_case() const {
    const auto largest = std::max_element(
        cases_.begin(), cases_.end(),
        [](const Case& a, const Case& b) { return std::abs(a.expected) < std::abs(b.expected); });
    return static_cast<std::size_t>(largest - cases_.begin());
  }

  // Measured on the largest right answer, where rounding disturbs it least.
  double ratio() const {
    const std::size_t index = largest_case();
    return attempts_[index].got.value_or(0) / cases_[index].expected;
  }

  template <typename Test>
  bool wrong_only_where(Test test) const {
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      if (attempts_[i].wrong && !test(cases_[i], attempts_[i])) return false;
    }
    return true;
  }

  std::optional<Message> pattern(double expected, double got) const {
    if (question_.signature.result == Type::boolean) {
      if (follows(0, got)) return Message{got != 0 ? "hint.always_true" : "hint.always_false"};
      if (follows(-1, 1)) return Message{"hint.opposite"};
      return std::nullopt;
    }
    if (follows(0, got)) return Message{"hint.always_same", {pretty_number(got, 3)}};
    if (follows(1, got - expected)) {
      return Message{got > expected ? "hint.too_high_by" : "hint.too_low_by",
                     {pretty_number(std::abs(got - expected), 3)}};
    }
    if (follows(-1, 0)) return Message{"hint.wrong_sign"};
    if (!follows(ratio(), 0)) return std::nullopt;
    if (std::abs(ratio() - 1) < slight_share) return Message{"hint.imprecise"};
    return Message{"hint.factor", {pretty_number(ratio(), 5)}};
  }

 private:
  const Question& question_;
  std::span<const Case> cases_;
  std::span<const Attempt> attempts_;
};

bool has_fraction(const Case& tried, const Attempt&) {
  return std::any_of(tried.inputs.begin(), tried.inputs.end(),
                     [](double value) { return value != std::floor(value); });
}

// Between 0 and 1 the only whole numbers are the ends, where most wrong curves are right too.
bool whole_numbers_are_typical(const Question& question) {
  const std::vector<Range>& ranges = question.exercise.ranges;
  return std::all_of(ranges.begin(), ranges.end(),
                     [](const Range& range) { return range.high - range.low > 2; });
}

// Names the argument whose everyday range every wrong case lies beyond, if there is one.
std::optional<Message> beyond_everyday(const Question& question, const Evidence& evidence,
                                       bool drops_fraction) {
  for (std::size_t i = 0; i < question.exercise.ranges.size(); ++i) {
    const Range range = question.exercise.ranges[i];
    for (const bool above : {true, false}) {
      const auto beyond = [&](const Case& tried, const Attempt&) {
        return above ? tried.inputs[i] > range.high : tried.inputs[i] < range.low;
      };
      if (!evidence.wrong_only_where(beyond)) continue;
      return Message{
          std::string(drops_fraction ? "hint.dropped_" : "hint.only_") +
              (above ? "above" : "below"),
          {question.signature.arguments[i].name, exact_number(above ? range.high : range.low)}};
    }
  }
  return std::nullopt;
}

}  // namespace

Message general_hint(const Question& question, std::span<const Case> cases,
                     std::span<const Attempt> attempts, const Counterexample& shown,
                     const Insides& insides) {
  if (shown.got.problem) return shown.got.problem->message;
  if (insides.slip) return *insides.slip;
  const double got = shown.got.value.as_double();
  if (std::isnan(got)) return {"hint.not_a_number"};
  if (std::isinf(got)) return {"hint.infinite"};

  const Evidence evidence(question, cases, attempts);
  if (const auto pattern = evidence.pattern(shown.expected.as_double(), got)) return *pattern;
  const bool yes_or_no = question.signature.result == Type::boolean;
  if (insides.wrong_only_by_rounding) return {"hint.rounding"};
  const auto on_edge = [&](const Case& c, const Attempt&) {
    return question.lies_on_edge(c.inputs, c.expected);
  };
  if (yes_or_no && evidence.wrong_only_where(on_edge)) return {"hint.only_boundary"};
  const bool only_fractions = evidence.wrong_only_where(has_fraction);
  if (const auto beyond = beyond_everyday(question, evidence, only_fractions && insides.rounds)) {
    return *beyond;
  }
  if (only_fractions) {
    if (insides.rounds) return {"hint.dropped_fraction"};
    if (whole_numbers_are_typical(question)) return {"hint.only_fractions"};
  }
  const auto same_way = [got](const Case&, const Attempt& a) { return a.got == got; };
  if (yes_or_no && evidence.wrong_only_where(same_way)) {
    return {got != 0 ? "hint.true_too_often" : "hint.false_too_often"};
  }
  const double slight =
      std::min(1.0, slight_share * std::abs(cases[evidence.largest_case()].expected));
  const auto is_near = [slight](const Case& c, const Attempt& a) {
    return a.got && std::abs(*a.got - c.expected) < slight;
  };
  if (evidence.wrong_only_where(is_near)) return {"hint.imprecise"};
  if (insides.unused_arguments.empty()) return {"hint.differs"};
  return {"hint.unused", {join(insides.unused_arguments, ", ")}};
}

}  // namespace shmup::formula
