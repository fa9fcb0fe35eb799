// Chapter 9: lines, easing, curves and a background with depth.
#pragma once

#include "common/math/shapes.h"

namespace shmup::paths {

struct Path {
  Vec2 a;  // the start
  Vec2 c;  // the control point that steers the start
  Vec2 d;  // the control point that steers the end
  Vec2 b;  // the end
};

double mix(double a, double b, double t);
double time_share(int age, int duration);
double ease_in(double u);
double ease_out(double u);
double ease_in_out(double u);
double bezier(double a, double c, double b, double t);
double cubic_bezier(double a, double c, double d, double b,
                    double t);
Vec2 mix_points(Vec2 from, Vec2 to, double t);
Vec2 point_on(const Path& path, double t);
double parallax_x(double home_x, double scroll, double depth,
                  double width);

}  // namespace shmup::paths
