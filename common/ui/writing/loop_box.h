// The parts of the box that differ when a loop is written in it.
#pragma once

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// The Mine/Reference switch and the way out. True when that is pressed.
bool draw_loop_header(Ui& ui, course::Study& study, Rect row);

// These return the y below themselves.
double draw_loop_verdict(Ui& ui, course::Study& study, Vec2 at, double room);
double draw_loop_task(Ui& ui, const course::Study& study, Vec2 at, double room);

}  // namespace shmup::ui
