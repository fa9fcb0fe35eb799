// Chapter 4: deciding whether two circles hit.
#pragma once

namespace shmup::circle_hits {

// A square picture, placed by its top-left corner.
struct Body {
  double left = 0;
  double top = 0;
  double size = 0;
  bool alive = false;
  int exploded_at = -1000;  // a tick; long ago at first
};

struct Circle {
  double x = 0;
  double y = 0;
  double r = 0;
};

double circle_reach(double r0, double r1);
double distance_squared(double dx, double dy);
bool hit_by_root(double dx, double dy, double reach);
bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1);
double picture_centre(double corner, double picture_size);

Body body_at(double x, double y, double size);
Circle circle_on(const Body& body, double radius);
bool touches(Circle a, Circle b);
double distance_between(Circle a, Circle b);
double gap_between(Circle a, Circle b);

}  // namespace shmup::circle_hits
