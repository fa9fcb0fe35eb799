#include "common/formula/check/shrink.h"

#include <algorithm>
#include <cmath>

namespace shmup::formula {
namespace {

class Shrinker {
 public:
  Shrinker(const Question& question, const Case& wrong, const Miss& miss, int tries)
      : question_(question),
        ranges_(question.is_everyday(wrong.inputs) ? question.exercise.ranges : question.reach()),
        miss_(miss),
        best_(wrong.inputs),
        best_cost_(cost_of(best_, miss(best_, wrong.expected).value_or(0))),
        tries_left_(tries) {}

  Inputs simplest() {
    while (tries_left_ > 0 && (scale_all() || change_each() || move_pairs())) continue;
    return best_;
  }

 private:
  double cost_of(const Inputs& inputs, double miss) const {
    return unsuitability(question_.exercise.showing, inputs, miss);
  }

  // Keeps the candidate if it suits better and the answer is still wrong on it.
  bool try_candidate() {
    for (std::size_t i = 0; i < best_.size(); ++i) {
      candidate_[i] += 0.0;  // turns -0 into 0
      if (candidate_[i] != best_[i] && !question_.allows(ranges_, i, candidate_[i])) return false;
    }
    if (cost_of(candidate_, HUGE_VAL) >= best_cost_ || tries_left_ <= 0) return false;
    --tries_left_;
    const std::optional<double> expected = question_.fair_answer(candidate_);
    const std::optional<double> miss = expected ? miss_(candidate_, *expected) : std::nullopt;
    if (!miss || cost_of(candidate_, *miss) >= best_cost_) return false;
    best_ = candidate_;
    best_cost_ = cost_of(best_, *miss);
    return true;
  }

  // Scaling keeps shapes touching. Scaling up turns halves into whole numbers.
  bool scale_all() {
    for (const double factor : {0.1, 0.2, 1.0 / 3, 0.5, 1.0, 2.0, 4.0, 8.0}) {
      candidate_ = best_;
      for (double& value : candidate_) value = std::round(value * factor);
      if (try_candidate()) return true;
    }
    return false;
  }

  double home(std::size_t argument) const {
    const Range range = question_.exercise.ranges[argument];
    return std::ceil(std::clamp(0.0, range.low, range.high));
  }

  bool try_value(std::size_t argument, double value) {
    candidate_ = best_;
    candidate_[argument] = value;
    return try_candidate();
  }

  bool change(std::size_t argument) {
    const double value = best_[argument];
    const double start = home(argument);
    for (const Inputs& example : question_.exercise.showing.examples) {
      if (try_value(argument, example[argument])) return true;
    }
    for (const double small : {0.0, 1.0, -1.0, 2.0, -2.0, 3.0, 4.0, 5.0, 10.0, 0.5, 1.5}) {
      if (try_value(argument, start + small)) return true;
    }
    for (const double step : {1.0, 0.5, 0.25, 0.125}) {
      if (try_value(argument, std::floor(value / step) * step) ||
          try_value(argument, std::ceil(value / step) * step)) {
        return true;
      }
    }
    for (auto stride = static_cast<long long>((value - start) / 2); stride != 0; stride /= 2) {
      if (try_value(argument, value - static_cast<double>(stride))) return true;
    }
    return try_value(argument, -value);
  }

  bool change_each() {
    bool changed = false;
    for (std::size_t i = 0; i < best_.size(); ++i) changed = change(i) || changed;
    return changed;
  }

  // On a boundary no argument can move alone: both centres move, or a radius grows as one shrinks.
  bool move_pair(std::size_t leader, std::size_t follower) {
    const double distance = best_[leader] - home(leader);
    const double fraction = distance - std::trunc(distance);
    for (const double stride :
         {distance, std::trunc(distance / 2), fraction, std::copysign(1.0, distance)}) {
      for (const double direction : {1.0, -1.0}) {
        candidate_ = best_;
        candidate_[leader] -= stride;
        candidate_[follower] -= direction * stride;
        if (try_candidate()) return true;
      }
    }
    return false;
  }

  bool move_pairs() {
    bool moved = false;
    for (std::size_t leader = 0; leader < best_.size(); ++leader) {
      for (std::size_t follower = 0; follower < best_.size(); ++follower) {
        if (leader == follower || best_[leader] == home(leader)) continue;
        moved = move_pair(leader, follower) || moved;
      }
    }
    return moved;
  }

  const Question& question_;
  const std::vector<Range>& ranges_;
  const Miss& miss_;
  Inputs best_;
  Inputs candidate_;
  double best_cost_;
  int tries_left_;
};

}  // namespace

double unsuitability(const Showing& showing, std::span<const double> inputs, double miss) {
  return (showing.fits && !showing.fits(inputs) ? 1e7 : 0) +
         (miss < showing.visible_error ? 1e6 : 0) + awkwardness(inputs);
}

Inputs shrink(const Question& question, const Case& wrong, const Miss& miss, int tries) {
  return Shrinker(question, wrong, miss, tries).simplest();
}

}  // namespace shmup::formula
