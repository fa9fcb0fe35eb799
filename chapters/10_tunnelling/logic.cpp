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
  if (dx == 0) return -1;  // it never does
  return (x - x0) / dx;
}

// When a point comes between two edges.
double enter_time(double x0, double x1, double x, double w) {
  const double already = -1;  // before the move starts, at 0
  const double too_late = 2;  // after it ends, at 1
  const double dx = x1 - x0;
  if (dx == 0 && (x0 < x || x0 > x + w)) return too_late;
  if (dx == 0) return already;
  const double left = (x - x0) / dx;
  const double right = (x + w - x0) / dx;
  return std::min(left, right);
}

// When it comes out again: the later of the same two times.
double leave_time(double x0, double x1, double x, double w) {
  const double too_late = 2;  // after it ends, at 1
  const double dx = x1 - x0;
  if (dx == 0) return too_late;
  const double left = (x - x0) / dx;
  const double right = (x + w - x0) / dx;
  return std::max(left, right);
}

// When two windows and the move itself are first all open.
double shared_time(double in_x, double out_x, double in_y,
                   double out_y) {
  const double enter = std::max({0.0, in_x, in_y});
  const double leave = std::min({1.0, out_x, out_y});
  if (enter <= leave) return enter;
  return -1;  // a miss
}

// How far through its move a point enters the box: from 0
// (it starts there) to 1, or -1 if it never does.
double sweep_time(double x0, double y0, double x1, double y1,
                  double x, double y, double w, double h) {
  const double in_x = enter_time(x0, x1, x, w);
  const double out_x = leave_time(x0, x1, x, w);
  const double in_y = enter_time(y0, y1, y, h);
  const double out_y = leave_time(y0, y1, y, h);
  return shared_time(in_x, out_x, in_y, out_y);
}

}  // namespace shmup::tunnelling
