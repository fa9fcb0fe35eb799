// The exercise make_ring.
#pragma once

#include "chapters/08_patterns/chapter.h"
#include "common/course/builder.h"

namespace shmup::patterns {

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::patterns
