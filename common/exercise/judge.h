// From a learner's text to a verdict.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/course/answer/own_loop.h"
#include "common/exercise/runner.h"

namespace shmup::exercise {

using course::Example;

struct Result {
  enum class Kind { passed, wrong, fault, no_compile };
  Kind kind = Kind::no_compile;
  Message message;  // one sentence on what happened; a hint's key may be one of the chapter's
  std::optional<Diagnostic> error;
  std::optional<Example> example;
  Printed printed;
  // For `passed` and `wrong`, one of these two is set.
  std::optional<Library> library;
  std::optional<cpp::Glued> glued;
  bool is_built_in = false;  // there was no compiler, so the app's own C++ judged it
};

// Checks one exercise's files. It keeps the test cases, so that each check is quick.
class Judge {
 public:
  explicit Judge(Exercise exercise);
  // Throws Unavailable, or Abandoned.
  Result check(const Source& source, const GiveUp& give_up = nullptr) const;

 private:
  Result check_in_machine(const Source& source) const;
  Result put_cases(Answerer& runner, const Source& source) const;
  Result check_formula(Answerer& runner) const;
  Result check_loop(Answerer& runner) const;

  Exercise exercise_;
  std::optional<formula::Checker> checker_;
  sim::Records cases_;
};

Result result_of(const Exercise& exercise, const Fault& fault, std::string_view source);

// The example in words: one sentence for a formula, and a few lines of code for a loop.
std::vector<std::string> describe(const lesson::Translator& tr, const Exercise& exercise,
                                  const Example& example);

}  // namespace shmup::exercise
