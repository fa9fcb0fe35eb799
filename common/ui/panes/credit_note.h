// Says why a goal that the scene has reached is not ticked, and offers the way to earn it.
#pragma once

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// It draws nothing unless there is such a reason. Returns the y below it.
double draw_credit_note(Ui& ui, course::Study& study, std::size_t task, Vec2 at, double room);

}  // namespace shmup::ui
