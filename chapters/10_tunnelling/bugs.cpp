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
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  const double idle_x = x0 < x || x0 > x + w ? 2 : -1;
  const double left = dx != 0 ? (x - x0) / dx : idle_x;
  const double right = dx != 0 ? (x + w - x0) / dx : 2;
  const double idle_y = y0 < y || y0 > y + h ? 2 : -1;
  const double top = dy != 0 ? (y - y0) / dy : idle_y;
  const double bottom = dy != 0 ? (y + h - y0) / dy : 2;
  const double enter =
      std::max({0.0, left, std::min(top, bottom)});
  const double leave =
      std::min({1.0, right, std::max(top, bottom)});
  return enter <= leave ? enter : -1;
}
}  // namespace left_edge_first

namespace endless_move {
double sweep_time(double x0, double y0, double x1, double y1,
                  double x, double y, double w, double h) {
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  const double idle_x = x0 < x || x0 > x + w ? 2 : -1;
  const double left = dx != 0 ? (x - x0) / dx : idle_x;
  const double right = dx != 0 ? (x + w - x0) / dx : 2;
  const double idle_y = y0 < y || y0 > y + h ? 2 : -1;
  const double top = dy != 0 ? (y - y0) / dy : idle_y;
  const double bottom = dy != 0 ? (y + h - y0) / dy : 2;
  const double enter = std::max(
      {0.0, std::min(left, right), std::min(top, bottom)});
  const double leave =
      std::min({std::max(left, right), std::max(top, bottom)});
  return enter <= leave ? enter : -1;
}
}  // namespace endless_move

}  // namespace shmup::tunnelling
