#include "chapters/10_tunnelling/bugs.h"

#include <algorithm>
#include <cmath>

namespace shmup::tunnelling {

namespace square_corners {
bool circle_rect_hit(double cx, double cy, double r, double x,
                     double y, double w, double h) {
  const double near_x = std::clamp(cx, x, x + w);
  const double near_y = std::clamp(cy, y, y + h);
  const double gap_x = cx - near_x;
  const double gap_y = cy - near_y;
  return std::abs(gap_x) <= r && std::abs(gap_y) <= r;
}
}  // namespace square_corners

namespace graze_every_tick {
void count_graze(Ship& ship, Beam& beam) {
  beam.grazed = true;
  ship.grazed += 1;
  ship.streak += 1;
}
}  // namespace graze_every_tick

namespace left_edge_first {
double sweep_time(double x0, double y0, double x1, double y1,
                  double x, double y, double w, double h) {
  const double in_x = edge_time(x0, x1, x);
  const double out_x = edge_time(x0, x1, x + w);
  const double in_y = enter_time(y0, y1, y, h);
  const double out_y = leave_time(y0, y1, y, h);
  return shared_time(in_x, out_x, in_y, out_y);
}
}  // namespace left_edge_first

namespace endless_move {
double shared_time(double in_x, double out_x, double in_y,
                   double out_y) {
  const double enter = std::max({0.0, in_x, in_y});
  const double leave = std::min({out_x, out_y});
  if (enter <= leave) return enter;
  return -1;  // a miss
}
}  // namespace endless_move

}  // namespace shmup::tunnelling
