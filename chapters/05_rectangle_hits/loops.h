// The exercise test_all_pairs.
#pragma once

#include "chapters/05_rectangle_hits/chapter.h"
#include "common/course/builder.h"

namespace shmup::rectangle_hits {

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::rectangle_hits
