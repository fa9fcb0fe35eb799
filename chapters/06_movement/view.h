// The parts of chapter 6's picture.
#pragma once

#include "chapters/06_movement/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::movement {

using Changes = std::vector<sim::Assignment>;

int ship_cell(const State& state);
// A square diagram of dx and dy, or of the step that they give, filling `box`.
void draw_direction(const Scene& scene, ui::Canvas& canvas, Rect box);
void draw_step(const Scene& scene, ui::Canvas& canvas, Rect box);
void draw_arrows(const Scene& scene, ui::Canvas& canvas);
void draw_race(const Scene& scene, ui::Canvas& canvas);

}  // namespace shmup::movement
