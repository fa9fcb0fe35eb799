// The numbers beside a listing whose lines the machine does not run, measured from the scene: a
// struct, and the logic of a chapter of release 0.1, which may use any C++.
#pragma once

#include "common/course/code/live_lines.h"
#include "common/course/study.h"

namespace shmup::ui {

// `taught` is null unless the region is a formula.
course::LiveLines measured_values(const course::Study& study, const course::Formula* taught,
                                  const lesson::Region& region);

}  // namespace shmup::ui
