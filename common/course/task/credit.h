// Whether what the scene shows is the learner's own doing, so that it can tick a task or set a
// high score.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/course/play.h"
#include "common/course/task/goal.h"

namespace shmup::course {

// What a Try it asks for.
struct Goal {
  Goal(const Chapter& chapter, std::size_t step, const lesson::Task& task);

  SceneExpression reached;
  std::optional<SceneExpression> target;  // what the task's meter should read
  std::vector<sim::Assignment> solving_values;
  bool needs_keys = false;
  std::vector<std::string> without;  // parameters that would do the keys' work
};

// Why a goal that is reached does not count, as the key of a sentence; null if it does count.
const char* why_no_credit(const Goal& goal, const Play& play);

// Likewise for the run's score. Any slider that is not at its default is a reason.
const char* why_no_high_score(const Play& play);

}  // namespace shmup::course
