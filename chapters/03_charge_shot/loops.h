// The exercise find_free_slot.
#pragma once

#include "chapters/03_charge_shot/chapter.h"
#include "common/course/builder.h"

namespace shmup::charge_shot {

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::charge_shot
