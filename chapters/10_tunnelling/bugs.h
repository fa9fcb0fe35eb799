// Chapter 10's classic bugs. Each stands in for the logic's function of the same name.
#pragma once

#include "chapters/10_tunnelling/logic_scene.h"

namespace shmup::tunnelling {

namespace square_corners {
bool circle_rect_hit(double cx, double cy, double r, double x, double y, double w, double h);
}
namespace graze_every_tick {
void count_graze(Ship& ship, Beam& beam);
}
namespace left_edge_first {
double sweep_time(double x0, double y0, double x1, double y1, double x, double y, double w,
                  double h);
}
namespace endless_move {
double shared_time(double in_x, double out_x, double in_y, double out_y);
}

}  // namespace shmup::tunnelling
