// The numbers beside a listing, for a chapter of release 0.1. Its logic may use C++ that the
// machine lacks, so they are measured from the scene.
#pragma once

#include "common/course/code/live_lines.h"
#include "common/course/study.h"

namespace shmup::ui {

// `taught` is null unless the region is a formula.
course::LiveLines release_0_1_values(const course::Study& study, const course::Formula* taught,
                                     const lesson::Region& region);

}  // namespace shmup::ui
