#include "chapters/07_aiming/bugs.h"

#include <algorithm>
#include <cmath>

#include "common/math/world.h"

namespace shmup::aiming {

namespace swapped_arguments {
double aim_deg(double from_x, double from_y, double to_x,
               double to_y) {
  const double dx = to_x - from_x;
  const double dy = to_y - from_y;
  if (dx == 0 && dy == 0) return 0;
  if (std::abs(dy) < -dx * 1e-12) return 180;  // straight left
  return std::atan2(dx, dy) * 180 / pi;
}
}  // namespace swapped_arguments

namespace plain_atan {
double aim_deg(double from_x, double from_y, double to_x,
               double to_y) {
  const double dx = to_x - from_x;
  const double dy = to_y - from_y;
  if (dx == 0 && dy == 0) return 0;
  return std::atan(dy / dx) * 180 / pi;
}
}  // namespace plain_atan

namespace long_way {
double turn_deg(double heading_deg, double target_deg,
                double max_turn_deg) {
  const double gap = target_deg - heading_deg;
  const double shorter = gap;
  return std::clamp(shorter, -max_turn_deg, max_turn_deg);
}
}  // namespace long_way

namespace piled_leads {
Vec2 lead_point(Vec2 gun, Vec2 target, Vec2 target_velocity,
                double speed, int guesses) {
  Vec2 point = target;
  for (int i = 0; i < guesses; ++i) {
    const Vec2 way = point - gun;
    const double time = flight_time(way.x, way.y, speed);
    point = point + target_velocity * time;
  }
  return point;
}
}  // namespace piled_leads

}  // namespace shmup::aiming
