// What a learner has written for a loop exercise, run in the app's own C++ and judged.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"
#include "common/cpp/glued.h"

namespace shmup::course {

struct Example {
  sim::Numbers inputs;
  sim::Numbers expected;
  std::optional<sim::Numbers> got;  // empty after a fault
};

// Either a mistake in the typing, or code and its verdict.
struct LoopAttempt {
  std::optional<cpp::Problem> problem;  // in the typing, or on the example
  std::optional<cpp::Glued> code;
  bool passed = false;
  Message verdict;  // one sentence; a hint's key is one of the chapter's
  std::optional<Example> example;
  std::string printed;  // for the example
};

LoopAttempt judge(const Chapter& chapter, const Loop& loop, std::string_view typed);

// The loop's "starter", "solution" or "glue", from its chapter's folder.
std::string_view loop_file(const Chapter& chapter, const Loop& loop, const std::string& extension);

// The starter as plain C++.
std::string bare_starter(const Chapter& chapter, const Loop& loop);

bool agree(std::span<const double> expected, std::span<const double> got);

// The loop's solution, run in the machine, for the same reason as a formula's.
sim::Guess checked_reference(const Chapter& owner, const Loop& loop);

// The code in the form that a scene can call. A call that faults, or would stall the scene, gets
// the answer of `reference`.
std::shared_ptr<sim::Remote> runnable(const cpp::Glued& code, sim::Guess reference);

// The example as a few lines of code.
std::vector<std::string> describe(const lesson::Translator& tr, const Loop& loop,
                                  const Example& example);

}  // namespace shmup::course
