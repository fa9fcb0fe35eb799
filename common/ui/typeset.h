// Measures and draws the maths boxes of common/formula.
#pragma once

#include "common/formula/typeset/working.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// How far a box reaches from its left end, on the line that fraction bars lie on.
struct Extent {
  double width = 0;
  double above = 0;
  double below = 0;
};

Extent measure_box(Ui& ui, const formula::Box& box, double size);
Extent draw_box(Ui& ui, const formula::Box& box, Vec2 at, double size);
// Draws it on as many lines as it needs. Returns the end of the last, at the middle of that line.
Vec2 flow_box(Ui& ui, const formula::Box& box, Vec2 at, double size, double room);

}  // namespace shmup::ui
