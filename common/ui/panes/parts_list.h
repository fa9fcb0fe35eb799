// The game's list of formulas from earlier chapters, and which of them are the learner's own.
#pragma once

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// Moves `at.y` below itself.
void draw_parts_list(Ui& ui, course::Study& study, Vec2& at, double room);

}  // namespace shmup::ui
