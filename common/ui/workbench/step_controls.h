// What stepping through a chapter and through a game have in common.
#pragma once

#include <string>

#include "common/course/code/live_lines.h"
#include "common/course/code/walk.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// By line of the file: the latest that this call, and this pass of a loop, has done there.
course::LiveLines numbers_so_far(const course::Trace& trace, std::size_t position);

// They take their room from the left of `row`, and follow the arrow keys too.
void run_step_buttons(Ui& ui, course::Walk& walk, Rect& row);
void run_step_slider(Ui& ui, course::Walk& walk, Rect area);

// "Tick 264 · update → fire_ring · pass 3 of 12". `picture_key` names the picture's lines.
std::string whereabouts_of(const Ui& ui, const course::Walk& walk, const char* picture_key);
// If it does not fit, its end is what shows.
void draw_whereabouts(Ui& ui, const std::string& words, Rect area);

}  // namespace shmup::ui
