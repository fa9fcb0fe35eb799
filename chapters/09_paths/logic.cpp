#include "chapters/09_paths/logic.h"

#include <algorithm>
#include <cmath>

namespace shmup::paths {

// A lerp: exactly a when t is 0, and exactly b when t is 1.
double mix(double a, double b, double t) {
  return (1 - t) * a + t * b;
}

// A point is mixed one axis at a time.
Vec2 mix_points(Vec2 from, Vec2 to, double t) {
  return {mix(from.x, to.x, t), mix(from.y, to.y, t)};
}

// How much of the flight's time has gone, from 0 to 1.
double time_share(int age, int duration) {
  return std::clamp(1.0 * age / duration, 0.0, 1.0);
}

// Starts slowly and ends fast.
double ease_in(double u) {
  return u * u;
}

// The mirror image: starts fast and ends slowly.
double ease_out(double u) {
  const double left = 1 - u;
  return 1 - left * left;
}

// ease_in at first, turning into ease_out.
double ease_in_out(double u) {
  return u * u * (3 - 2 * u);
}

// Two lerps, and then a lerp between their results.
double bezier(double a, double c, double b, double t) {
  const double p = (1 - t) * a + t * c;
  const double q = (1 - t) * c + t * b;
  return (1 - t) * p + t * q;
}

// Three rounds of lerps, multiplied out.
double cubic_bezier(double a, double c, double d, double b,
                    double t) {
  const double s = 1 - t;
  return s * s * s * a + 3 * s * s * t * c + 3 * s * t * t * d +
         t * t * t * b;
}

Vec2 point_on(const Path& path, double t) {
  const auto& [a, c, d, b] = path;
  return {cubic_bezier(a.x, c.x, d.x, b.x, t),
          cubic_bezier(a.y, c.y, d.y, b.y, t)};
}

// Far things slide by more slowly. What leaves on the left
// comes back on the right, so the result is from 0 to width.
double parallax_x(double home_x, double scroll, double depth,
                  double width) {
  const double moved = home_x - scroll / depth;
  return moved - width * std::floor(moved / width);
}

}  // namespace shmup::paths
