// The parts of chapter 7's picture.
#pragma once

#include "chapters/07_aiming/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::aiming {

using Changes = std::vector<sim::Assignment>;

// "heading = 350°": a quantity's label, and the reading or parameter of the same name.
std::string equation(const ui::Canvas& canvas, const char* name, int decimals = 1);
// The side of a point that faces away from the centre of a circle, at this angle on it.
ui::Side outside(double angle_deg);
// A curved arrow. It spirals outwards, so that more than one turn can be seen.
void draw_sweep(ui::Canvas& canvas, Vec2 centre, double radius, double from_deg, double sweep_deg,
                ui::Pen pen);
void draw_dial(const Scene& scene, ui::Canvas& canvas);
void draw_homing(const Scene& scene, ui::Canvas& canvas);
void draw_leading(const Scene& scene, ui::Canvas& canvas);

}  // namespace shmup::aiming
