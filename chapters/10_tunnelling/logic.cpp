#include "chapters/10_tunnelling/logic.h"

#include <algorithm>

namespace shmup::tunnelling {

// cx, pulled back between the left and the right edge.
double nearest_x(double cx, double x, double w) {
  return std::clamp(cx, x, x + w);
}

// Is the nearest point of the box inside the circle?
bool circle_rect_hit(double cx, double cy, double r, double x,
                     double y, double w, double h) {
  const double near_x = std::clamp(cx, x, x + w);
  const double near_y = std::clamp(cy, y, y + h);
  const double gap_x = cx - near_x;
  const double gap_y = cy - near_y;
  return gap_x * gap_x + gap_y * gap_y <= r * r;
}

// A near miss: outside the hitbox, but within the margin.
bool grazes(double cx, double cy, double r, double margin,
            double x, double y, double w, double h) {
  return !circle_rect_hit(cx, cy, r, x, y, w, h) &&
         circle_rect_hit(cx, cy, r + margin, x, y, w, h);
}

// The share of shots that land inside a wall on some tick.
double caught_share(double w, double shot_speed) {
  return std::min(w / shot_speed, 1.0);
}

// How far through a move from x0 to x1 a point passes x.
double edge_time(double x0, double x1, double x) {
  const double dx = x1 - x0;
  return dx != 0 ? (x - x0) / dx : -1;
}

// When a point comes between two edges. With no move there is
// nothing to divide by, so it is there from -1 to 2 (all the
// time), or else not until 2 (too late).
double enter_time(double x0, double x1, double x, double w) {
  const double dx = x1 - x0;
  const double idle_x = x0 < x || x0 > x + w ? 2 : -1;
  const double left = dx != 0 ? (x - x0) / dx : idle_x;
  const double right = dx != 0 ? (x + w - x0) / dx : 2;
  return std::min(left, right);
}

// When it comes out again: the later of the same two times.
double leave_time(double x0, double x1, double x, double w) {
  const double dx = x1 - x0;
  const double idle_x = x0 < x || x0 > x + w ? 2 : -1;
  const double left = dx != 0 ? (x - x0) / dx : idle_x;
  const double right = dx != 0 ? (x + w - x0) / dx : 2;
  return std::max(left, right);
}

// When two windows and the move itself are first all open.
double shared_time(double in_x, double out_x, double in_y,
                   double out_y) {
  const double enter = std::max({0.0, in_x, in_y});
  const double leave = std::min({1.0, out_x, out_y});
  return enter <= leave ? enter : -1;
}

// How far through its move a point enters the box: from 0
// (it starts there) to 1, or -1 if it never does.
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
  const double leave = std::min(
      {1.0, std::max(left, right), std::max(top, bottom)});
  return enter <= leave ? enter : -1;
}

}  // namespace shmup::tunnelling
