// The exercise make_ring.
#pragma once

#include "chapters/08_patterns/chapter.h"
#include "common/course/builder.h"

namespace shmup::patterns {

// The learner's bullets, with their positions and velocities.
std::vector<Bullet> ring_with(sim::Remote& own, Vec2 gun, double base_deg, int count, double speed);

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::patterns
