#include "common/formula/check/cases.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/cpp/run/arithmetic.h"

namespace shmup::formula {
namespace {

constexpr int random_case_count = 800;
constexpr int round_case_count = 300;
constexpr int boundary_case_count = 150;
constexpr int whole_boundary_case_count = 450;  // a floor may slip on only one edge in a hundred
constexpr int step_search_count = 600;
constexpr int far_case_count = 300;
constexpr int far_step_search_count = 100;

// Eighths are exact in a float, and so are their squares at the sizes that a game meets.
constexpr double finest_exact_step = 0.125;

double snapped(double value, double step) {
  return std::round(value / step) * step + 0.0;  // adding zero turns -0 into 0
}

class CaseMaker {
 public:
  CaseMaker(const Question& question, const std::vector<Range>& ranges)
      : question_(question), ranges_(ranges) {}

  std::vector<Case> everyday() {
    const Exercise& exercise = question_.exercise;
    for (const Inputs& inputs : exercise.cases) add_always(inputs);
    for (const Inputs& inputs : exercise.showing.examples) add_always(inputs);
    for (const Mistake& mistake : exercise.mistakes) {
      if (!mistake.example.empty()) add_always(mistake.example);
    }
    const int boundaries =
        question_.gives_whole() ? whole_boundary_case_count : boundary_case_count;
    for (int i = 0; exercise.boundary && i < boundaries; ++i) add_boundary(i < boundary_case_count);
    constexpr double steps[] = {1, 1, 1, 0.5, 0.25, 0};
    for (int i = 0; i < random_case_count; ++i) add_if_fair(random_inputs(pick(steps)));
    for (int i = 0; i < round_case_count; ++i) add_if_fair(round_inputs());
    for (int i = 0; stepped() && i < step_search_count; ++i) {
      add_both_sides_of_a_step(random_inputs(random_.whole(0, 1) == 0 ? 1 : 0.25));
    }
    return std::move(cases_);
  }

  std::vector<Case> far_out() {
    constexpr double steps[] = {1, 1, 0.5, 0.25, 0};
    for (int i = 0; i < far_case_count; ++i) {
      // Where most inputs are impossible, such as an index above its count, it takes a few goes.
      const std::size_t before = cases_.size();
      for (int go = 0; go < 4 && cases_.size() == before; ++go)
        add_if_fair(far_inputs(pick(steps)));
    }
    for (int i = 0; stepped() && i < far_step_search_count; ++i) {
      add_both_sides_of_a_step(far_inputs(1));
    }
    return std::move(cases_);
  }

 private:
  bool stepped() const { return !is_floating(question_.signature.result) && !ranges_.empty(); }

  double pick(std::span<const double> choices) { return choices[random_.next() % choices.size()]; }

  void add_always(const Inputs& inputs) { cases_.push_back({inputs, question_.reference(inputs)}); }

  void add_if_fair(const Inputs& inputs) {
    if (const auto expected = question_.fair_answer(inputs)) cases_.push_back({inputs, *expected});
  }

  // A multiple of `step` (any double, for 0), within `reach` of the allowed value nearest to zero.
  double random_value(std::size_t argument, double step, double reach) {
    const auto [low, high] = ranges_[argument];
    const double home = std::clamp(0.0, low, high);
    const double special[] = {low, high, home};
    const double value = random_.whole(0, 15) == 0 ? pick(special)
                                                   : random_.real(std::max(low, home - reach),
                                                                  std::min(high, home + reach));
    return on_grid(argument, value, step);
  }

  double on_grid(std::size_t argument, double value, double step) const {
    const auto [low, high] = ranges_[argument];
    const double grid = question_.takes_whole(argument) ? 1 : step;
    if (grid == 0) return value;
    const double lowest = std::ceil(low / grid) * grid;
    const double highest = std::floor(high / grid) * grid;
    return lowest > highest ? value : std::clamp(snapped(value, grid), lowest, highest) + 0.0;
  }

  // One reach for all the arguments keeps shapes close enough to meet. Without one, each argument
  // takes its own order of magnitude, so that a range of 10¹² is tried at 10³ too.
  Inputs random_inputs(double step) {
    constexpr double everywhere = 1e300;
    constexpr double reaches[] = {3, 8, 30, 120, everywhere, everywhere, 0};
    const double shared_reach = pick(reaches);
    Inputs inputs;
    for (std::size_t i = 0; i < ranges_.size(); ++i) {
      const int octaves = std::ilogb(ranges_[i].high - ranges_[i].low + 2);
      const double reach =
          shared_reach > 0 ? shared_reach : std::ldexp(2.0, random_.whole(0, octaves));
      inputs.push_back(random_value(i, step, reach));
    }
    return inputs;
  }

  // An end of the reach, anywhere in it, or a value of any order of magnitude.
  double far_value(std::size_t argument) {
    const auto [low, high] = ranges_[argument];
    const double size = std::ldexp(2.0, random_.whole(0, std::ilogb(high - low + 2)));
    const double anywhere = random_.real(low, high);
    const double values[] = {low, high, anywhere, random_value(argument, 0, size)};
    return pick(values);
  }

  // In half of them, arguments with the same everyday range stay close, so that far shapes meet.
  Inputs far_inputs(double step) {
    const std::vector<Range>& everyday = question_.exercise.ranges;
    const bool together = random_.whole(0, 1) == 0;
    const double spread = std::ldexp(1.0, random_.whole(0, 7));
    Inputs inputs;
    for (std::size_t i = 0; i < ranges_.size(); ++i) {
      std::size_t twin = 0;
      while (everyday[twin].low != everyday[i].low || everyday[twin].high != everyday[i].high) {
        ++twin;
      }
      const double value =
          together && twin < i ? inputs[twin] + random_.real(-spread, spread) : far_value(i);
      inputs.push_back(on_grid(i, std::clamp(value, ranges_[i].low, ranges_[i].high), step));
    }
    return inputs;
  }

  // Round numbers, such as 4100 ms at 30 fps, divide exactly. That is where a floor slips.
  Inputs round_inputs() {
    Inputs inputs = random_inputs(1);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Range range = ranges_[i];
      const double step = range.high - range.low > 2000 ? 100 : 10;
      const double value =
          snapped(random_.real(range.low, std::min(range.high, range.low + 1e5)), step);
      if (question_.allows(ranges_, i, value)) inputs[i] = value;
    }
    return inputs;
  }

  // The boundary itself, and a near miss on one side of it or the other.
  void add_boundary(bool with_near_miss) {
    Inputs inputs = question_.exercise.boundary(random_);
    add_if_fair(inputs);
    if (!with_near_miss) return;
    const std::size_t argument = random_.next() % inputs.size();
    const double step = question_.takes_whole(argument) ? 1 : finest_exact_step;
    inputs[argument] += random_.whole(0, 1) == 0 ? step : -step;
    if (question_.allows(ranges_, argument, inputs[argument])) add_if_fair(inputs);
  }

  // Bisects along one argument to where the right answer changes. Answers that are nearly right
  // differ only there, and random inputs seldom land on it.
  void add_both_sides_of_a_step(Inputs inside) {
    const std::size_t argument = random_.next() % inside.size();
    Inputs outside = inside;
    outside[argument] = random_inputs(1)[argument];
    const std::optional<double> answer = question_.fair_answer(inside);
    if (!answer || question_.fair_answer(outside) == answer) return;
    const double step = question_.takes_whole(argument) ? 1 : finest_exact_step;
    Inputs middle = inside;
    while (true) {
      middle[argument] = snapped((inside[argument] + outside[argument]) / 2, step);
      const auto [low, high] = std::minmax(inside[argument], outside[argument]);
      if (middle[argument] <= low || middle[argument] >= high) break;
      (question_.fair_answer(middle) == answer ? inside : outside) = middle;
    }
    add_if_fair(inside);
    add_if_fair(outside);
  }

  const Question& question_;
  const std::vector<Range>& ranges_;
  Random random_;
  std::vector<Case> cases_;
};

std::vector<Case> least_awkward_first(std::vector<Case> made) {
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(made.size());
  for (std::size_t i = 0; i < made.size(); ++i) order.emplace_back(awkwardness(made[i].inputs), i);
  std::sort(order.begin(), order.end());
  std::vector<Case> cases;
  for (const auto& ranked : order) {
    Case& next = made[ranked.second];
    if (!cases.empty() && cases.back().inputs == next.inputs) continue;
    cases.push_back(std::move(next));
  }
  return cases;
}

}  // namespace

bool Question::takes_whole(std::size_t argument) const {
  return !is_floating(signature.arguments[argument].type);
}

bool Question::gives_whole() const {
  return signature.result != Type::boolean && !is_floating(signature.result);
}

bool Question::allows(const std::vector<Range>& ranges, std::size_t argument, double value) const {
  return ranges[argument].holds(value) && (!takes_whole(argument) || value == std::floor(value));
}

bool Question::is_everyday(std::span<const double> inputs) const {
  return std::equal(inputs.begin(), inputs.end(), exercise.ranges.begin(),
                    [](double value, Range range) { return range.holds(value); });
}

std::optional<double> Question::fair_answer(std::span<const double> inputs) const {
  if (exercise.fair && !exercise.fair(inputs)) return std::nullopt;
  const double answer = reference(inputs);
  return std::isfinite(answer) ? std::optional(answer) : std::nullopt;
}

bool Question::close(double a, double b) const {
  return a == b || (is_floating(signature.result) && std::abs(a - b) <= tolerance);
}

bool Question::lies_on_edge(const Inputs& inputs, double expected) const {
  Inputs moved;
  const auto nudge = [&](std::size_t i, double by) {
    if (allows(reach(), i, moved[i] + by)) moved[i] += by;
  };
  // At a corner, two inputs must move together.
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    for (std::size_t j = i; j < inputs.size(); ++j) {
      for (const int signs : {0, 1, 2, 3}) {
        moved = inputs;
        nudge(i, signs < 2 ? 0x1p-20 : -0x1p-20);
        nudge(j, signs % 2 == 0 ? 0x1p-21 : -0x1p-21);
        if (!close(reference(moved), expected)) return true;
      }
    }
  }
  return false;
}

double awkwardness(std::span<const double> inputs) {
  double total = 0;
  for (const double value : inputs) {
    // Grows like a logarithm, but needs no libm, whose last digit differs between machines.
    total += std::sqrt(std::sqrt(std::abs(value))) + (value < 0 ? 0.1 : 0);
    for (const double step : {1.0, 0.5, 0.25, finest_exact_step}) {
      if (value != snapped(value, step)) total += 10000;
    }
  }
  return total;
}

std::vector<Case> everyday_cases(const Question& question) {
  return least_awkward_first(CaseMaker(question, question.exercise.ranges).everyday());
}

std::vector<Case> far_cases(const Question& question) {
  return least_awkward_first(CaseMaker(question, question.reach()).far_out());
}

}  // namespace shmup::formula
