#include "chapters/08_patterns/logic.h"

#include <cmath>

#include "common/math/world.h"

namespace shmup::patterns {

// The angle between neighbours: a full turn, shared equally.
double ring_step(int count) {
  return 360.0 / count;
}

// Bullet number `index`, from 0 to count - 1, of a ring.
double ring_deg(double base_deg, int index, int count) {
  const double step_deg = 360.0 / count;
  return base_deg + index * step_deg;
}

// Steps are counted from the middle, so one bullet goes
// straight along base_deg.
double fan_deg(double base_deg, double step_deg, int index,
               int count) {
  const double middle = (count - 1) / 2.0;
  return base_deg + (index - middle) * step_deg;
}

// Each layer, from 0, is a little faster than the last.
double stack_speed(double speed, double speed_step, int layer) {
  return speed + layer * speed_step;
}

// Each volley, from 0, is turned a little past the last.
double spiral_deg(double start_deg, double twist_deg,
                  int volley) {
  return std::fmod(start_deg + volley * twist_deg, 360);
}

// The free space between two neighbours, this far from the gun.
double gap_width(double distance, double step_deg,
                 double bullet_radius) {
  const double half = step_deg / 2 * pi / 180;
  return 2 * distance * std::sin(half) - 2 * bullet_radius;
}

// Touching is a hit, so an exact fit is not enough.
bool ship_fits(double gap, double ship_radius) {
  return gap > 2 * ship_radius;
}

}  // namespace shmup::patterns
