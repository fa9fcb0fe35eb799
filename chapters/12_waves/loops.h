// The exercise waves_due.
#pragma once

#include "chapters/12_waves/chapter.h"
#include "common/course/builder.h"

namespace shmup::waves {

struct RunningWave {
  Wave wave;
  int spawned = 0;
};

// The rows that the learner's function names, leaving out any that do not exist.
std::vector<std::size_t> due_with(sim::Remote& own, std::span<const RunningWave> waves, int now);

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::waves
