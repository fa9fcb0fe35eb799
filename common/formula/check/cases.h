// The inputs on which answers are judged.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/formula/check/checker.h"

namespace shmup::formula {

struct Question {
  Signature signature;
  Compiled reference;
  Exercise exercise;

  bool takes_whole(std::size_t argument) const;
  bool gives_whole() const;  // an integer, as opposed to a bool or a double
  const std::vector<Range>& reach() const {
    return exercise.reach.empty() ? exercise.ranges : exercise.reach;
  }
  bool allows(const std::vector<Range>& ranges, std::size_t argument, double value) const;
  bool is_everyday(std::span<const double> inputs) const;

  // The right answer; empty where right answers may differ.
  std::optional<double> fair_answer(std::span<const double> inputs) const;

  // Within the tolerance for the result's type. NaN is close to nothing.
  bool close(double a, double b) const;
  bool as_good(std::span<const double> inputs, double expected, double got) const {
    return exercise.also_right && exercise.also_right(inputs, expected, got);
  }

  // Whether the slightest move makes the right answer jump.
  bool lies_on_edge(const Inputs& inputs, double expected) const;
};

struct Case {
  Inputs inputs;
  double expected = 0;
};

// Lower for inputs that are easier to work through by hand: whole, then small, then positive.
double awkwardness(std::span<const double> inputs);

// Both are the same on every run and every machine, least awkward first. The far cases are from
// all of the reach, and often from its ends.
std::vector<Case> everyday_cases(const Question& question);
std::vector<Case> far_cases(const Question& question);

}  // namespace shmup::formula
