#include "chapters/04_circle_hits/logic.h"

#include <cmath>

namespace shmup::circle_hits {

// How far apart the centres are when the circles touch.
double circle_reach(double r0, double r1) {
  return r0 + r1;
}

// Pythagoras: the area of the square on the long side.
double distance_squared(double dx, double dy) {
  return dx * dx + dy * dy;
}

// A first try. It is right, but it pays for a square root.
bool hit_by_root(double dx, double dy, double reach) {
  return std::sqrt(dx * dx + dy * dy) <= reach;
}

// Circles that only touch count as a hit.
bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1) {
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  const double reach = r0 + r1;
  return dx * dx + dy * dy <= reach * reach;
}

// Works across and down alike.
double picture_centre(double corner, double picture_size) {
  return corner + picture_size / 2;
}

// The hit circle sits on the middle of the picture.
Circle circle_on(const Body& body, double radius) {
  return {picture_centre(body.left, body.size),
          picture_centre(body.top, body.size), radius};
}

// A picture whose middle is at (x, y).
Body body_at(double x, double y, double size) {
  return {x - size / 2, y - size / 2, size, true};
}

bool touches(Circle a, Circle b) {
  return circles_hit(a.x, a.y, a.r, b.x, b.y, b.r);
}

// For labels and plots. The hit test never needs it.
double distance_between(Circle a, Circle b) {
  return std::sqrt(distance_squared(b.x - a.x, b.y - a.y));
}

// From rim to rim; negative when the circles overlap.
double gap_between(Circle a, Circle b) {
  return distance_between(a, b) - circle_reach(a.r, b.r);
}

}  // namespace shmup::circle_hits
