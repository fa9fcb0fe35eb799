#include "chapters/04_circle_hits/bugs.h"

namespace shmup::circle_hits {

namespace reach_not_squared {
bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1) {
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  const double reach = r0 + r1;
  return dx * dx + dy * dy <= reach;
}
}  // namespace reach_not_squared

namespace radii_squared {
bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1) {
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  return dx * dx + dy * dy <= r0 * r0 + r1 * r1;
}
}  // namespace radii_squared

namespace caret_as_power {
bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1) {
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  const double reach = r0 + r1;
  return (int(dx) ^ 2) + (int(dy) ^ 2) <= (int(reach) ^ 2);
}
}  // namespace caret_as_power

namespace corner_as_centre {
double picture_centre(double corner, double) {
  return corner;
}
}  // namespace corner_as_centre

}  // namespace shmup::circle_hits
