// The parts of chapter 3's picture. Each panel fills the rectangle that it is given.
#pragma once

#include "chapters/03_charge_shot/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::charge_shot {

// Whether it is one of the slider's levels. A version may add levels of its own.
bool level_exists(const Scene& scene, int level);
// A shot of that level, fitted into a square. A level that does not exist is an empty frame.
void draw_shot(const Scene& scene, ui::Canvas& canvas, int level, Rect square, double alpha = 1);
// The unit that panels are laid out in: a screen pixel, or more where a tall scene enlarges text.
double layout_unit(const ui::Canvas& canvas);
// The recent ticks on which a reading that counts events went up.
std::vector<double> ticks_of_events(const ui::Canvas& canvas, std::string_view counter);

void draw_button_panel(const Scene& scene, ui::Canvas& canvas, Rect panel);
void draw_meter_panel(const Scene& scene, ui::Canvas& canvas, Rect panel);
void draw_stairs_panel(const Scene& scene, ui::Canvas& canvas, Rect panel);
void draw_slots_panel(const Scene& scene, ui::Canvas& canvas, Rect panel);
void plot_button_cases(const Scene& scene, ui::Plots& plots);
void plot_stairs(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::charge_shot
