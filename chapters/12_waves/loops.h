// The exercise waves_due.
#pragma once

#include "chapters/12_waves/chapter.h"
#include "common/course/builder.h"

namespace shmup::waves {

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::waves
