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
  bool allows(std::size_t argument, double value) const;

  // The right answer; empty where right answers may differ.
  std::optional<double> fair_answer(std::span<const double> inputs) const;

  // Within the tolerance for the result's type. NaN is close to nothing.
  bool close(double a, double b) const;

  // Whether the slightest move makes the right answer jump.
  bool lies_on_edge(const Inputs& inputs, double expected) const;
};

struct Case {
  Inputs inputs;
  double expected = 0;
};

// Lower for inputs that are easier to work through by hand: whole, then small, then positive.
double awkwardness(std::span<const double> inputs);

// The same on every run and every machine, least awkward first.
std::vector<Case> seeded_cases(const Question& question);

}  // namespace shmup::formula
