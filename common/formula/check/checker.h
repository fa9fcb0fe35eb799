// Judges an answer by what it does, never by how it is spelled.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/formula/language.h"
#include "common/math/random.h"

namespace shmup::formula {

using Inputs = std::vector<double>;  // in the signature's order
using Compiled = std::function<double(std::span<const double>)>;
using Answer = std::function<Outcome(std::span<const double>)>;

constexpr double tolerance = 0.001;  // on a double; int and bool results must be exact

// The values that one argument takes.
struct Range {
  double low = 0;
  double high = 0;

  bool holds(double value) const { return value >= low && value <= high; }
};

// A wrong answer that learners often give.
struct Mistake {
  std::string hint;    // the key of the sentence that names it
  std::string answer;  // as a learner would type it
  Inputs example;      // optional: the counterexample to show, in place of a shrunk one
};

// What makes a counterexample easy to see in the scene. All of it is optional.
struct Showing {
  std::vector<Inputs> examples;  // the first on which an answer is visibly wrong is shown as it is
  std::function<bool(std::span<const double>)> fits;  // false where the picture is tiny or cramped
  double visible_error = 0;
};

// What the checker needs to know about one formula.
struct Exercise {
  std::vector<Range> ranges;  // everyday values, one per argument
  std::vector<Inputs> cases;  // always tried
  // Optional: makes an input that lies exactly on a boundary, from whole numbers and halves.
  std::function<Inputs(Random&)> boundary;
  // Optional: false for inputs that are never sent, and for ties that rounding settles.
  std::function<bool(std::span<const double>)> fair;
  std::vector<Mistake> mistakes;
  // Optional: wider ranges, which hold all that the scenes and the game send at any setting.
  std::vector<Range> reach;
  // Optional: true for a result that differs from the reference's but is as good, such as the same
  // direction a whole turn on.
  std::function<bool(std::span<const double>, double expected, double got)> also_right;
  Showing showing;

  // Whether a right answer may give `got` here, although the reference gives `expected`.
  bool leaves_open(std::span<const double> inputs, double expected, double got) const;
};

struct Counterexample {
  Inputs inputs;
  Value expected;
  Outcome got;
};

struct Verdict {
  bool passed = false;
  int cases_tried = 0;
  std::optional<Counterexample> counterexample;  // set when not passed
  Message hint;                                  // a known mistake's name, or a general pointer
};

// Holds the seeded cases and their right answers, so that each check is quick.
class Checker {
 public:
  // Throws std::invalid_argument for a faulty exercise, such as a mistake that does not parse.
  Checker(Signature signature, Compiled reference, Exercise exercise);
  Verdict check(const Answer& answer) const;
  Verdict check(const Function& answer) const;

 private:
  struct Prepared;
  std::shared_ptr<const Prepared> prepared_;
};

}  // namespace shmup::formula
