// The exercise test_all_pairs.
#pragma once

#include "chapters/05_rectangle_hits/chapter.h"
#include "common/course/builder.h"

namespace shmup::rectangle_hits {

// Runs the learner's loop, which sets the lives and the flags.
void test_pairs_with(sim::Remote& own, std::span<Enemy> enemies, std::span<Bullet> bullets);

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::rectangle_hits
