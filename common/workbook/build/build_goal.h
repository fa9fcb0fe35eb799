// What a Build it asks for: runs, and checks on what they show.
#pragma once

#include <vector>

#include "common/course/task/goal.h"
#include "common/sim/script.h"
#include "common/workbook/build/facts.h"
#include "common/workbook/build/pilot.h"

namespace shmup::workbook {

struct Keys {
  sim::Script script;
  Pilot pilot = Pilot::none;
};

struct Check {
  enum class Kind { some, none, whole };

  Kind kind = Kind::some;
  std::size_t run = 0;
  std::size_t count = 1;                  // of things, for `some`
  std::vector<course::Expression> parts;  // all must hold
  int line = 0;
};

struct BuildGoal {
  std::vector<Keys> runs;
  std::vector<Check> checks;
};

// Throws Malformed.
BuildGoal read_build_goal(const lesson::Task& task);

struct CheckResult {
  bool passed = false;
  std::vector<Message> seen;  // clauses of one sentence
};

// "Seen: ...".
Message sentence_of(const std::vector<Message>& clauses);

CheckResult apply_check(const Check& check, const RunFacts& facts);

}  // namespace shmup::workbook
