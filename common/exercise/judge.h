// From a learner's text to a verdict.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/exercise/runner.h"

namespace shmup::exercise {

struct Example {
  sim::Numbers inputs;
  sim::Numbers expected;
  std::optional<sim::Numbers> got;  // empty after a fault
};

struct Result {
  enum class Kind { passed, wrong, fault, no_compile };
  Kind kind = Kind::no_compile;
  Message message;  // one sentence on what happened; a hint's key may be one of the chapter's
  std::optional<Diagnostic> error;
  std::optional<Example> example;
  Printed printed;
  std::optional<Library> library;  // for `passed` and `wrong`
};

// Checks one exercise's files. It keeps the test cases, so that each check is quick.
class Judge {
 public:
  explicit Judge(Exercise exercise);
  // Throws Unavailable, or Abandoned.
  Result check(const Source& source, const GiveUp& give_up = nullptr) const;

 private:
  Result check_formula(Runner& runner) const;
  Result check_loop(Runner& runner) const;

  Exercise exercise_;
  std::optional<formula::Checker> checker_;
  sim::Records cases_;
};

sim::Routine reference_of(const Exercise& exercise);
Result result_of(const Exercise& exercise, const Fault& fault, std::string_view source);

// The example in words: one sentence for a formula, and a few lines of code for a loop.
std::vector<std::string> describe(const lesson::Translator& tr, const Exercise& exercise,
                                  const Example& example);

}  // namespace shmup::exercise
