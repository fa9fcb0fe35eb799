// The exercise find_free_slot.
#pragma once

#include "chapters/03_charge_shot/chapter.h"
#include "common/course/builder.h"

namespace shmup::charge_shot {

// As `fire`, with the learner's search. A slot that does not exist drops the shot.
int fire_with(sim::Remote& own, std::span<Shot> shots, const Shot& shot);

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::charge_shot
