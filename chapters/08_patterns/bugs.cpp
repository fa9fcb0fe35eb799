#include "chapters/08_patterns/bugs.h"

namespace shmup::patterns {

namespace one_too_many {
Angles volley_angles(double base_deg,
                     const Settings& settings) {
  const int count = settings.count;
  Angles angles;
  for (int index = 0; index <= count; ++index) {
    if (settings.shape == Shape::ring) {
      angles.push_back(ring_deg(base_deg, index, count));
    } else {
      angles.push_back(
          fan_deg(base_deg, settings.fan_step, index, count));
    }
  }
  return angles;
}
}  // namespace one_too_many

namespace integer_step {
double ring_deg(double base_deg, int index, int count) {
  const int step_deg = 360 / count;
  return base_deg + index * step_deg;
}
}  // namespace integer_step

namespace from_the_edge {
double fan_deg(double base_deg, double step_deg, int index,
               int /*count*/) {
  return base_deg + index * step_deg;
}
}  // namespace from_the_edge

namespace integer_middle {
double fan_deg(double base_deg, double step_deg, int index,
               int count) {
  const int middle = (count - 1) / 2;
  return base_deg + (index - middle) * step_deg;
}
}  // namespace integer_middle

}  // namespace shmup::patterns
