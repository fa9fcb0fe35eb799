#include "chapters/07_aiming/logic.h"

#include <algorithm>
#include <cmath>

#include "common/math/world.h"

namespace shmup::aiming {

// The cosine says how much of the speed goes across.
double velocity_x(double speed, double angle_deg) {
  const double theta = angle_deg * pi / 180;
  return speed * std::cos(theta);
}

// The sine says how much of it goes down.
double velocity_y(double speed, double angle_deg) {
  const double theta = angle_deg * pi / 180;
  return speed * std::sin(theta);
}

Vec2 velocity(double speed, double angle_deg) {
  return {velocity_x(speed, angle_deg),
          velocity_y(speed, angle_deg)};
}

// atan2 takes dy first, and answers in radians.
double vector_deg(double dx, double dy) {
  return std::atan2(dy, dx) * 180 / pi;
}

// Above -180 and up to 180. A dy too small to matter counts
// as 0, or straight left could round to -180.
double aim_deg(double from_x, double from_y, double to_x,
               double to_y) {
  const double dx = to_x - from_x;
  const double dy = to_y - from_y;
  if (dx == 0 && dy == 0) return 0;
  if (std::abs(dy) < -dx * 1e-12) return 180;  // straight left
  return std::atan2(dy, dx) * 180 / pi;
}

// Takes off whole turns, leaving -180 to 180.
double wrap_deg(double gap_deg) {
  return gap_deg - 360 * std::round(gap_deg / 360);
}

// The shorter way round, limited. Plus is clockwise.
double turn_deg(double heading_deg, double target_deg,
                double max_turn_deg) {
  const double gap = target_deg - heading_deg;
  const double shorter = gap - 360 * std::round(gap / 360);
  return std::clamp(shorter, -max_turn_deg, max_turn_deg);
}

// The ticks that a shot needs to cover dx and dy.
double flight_time(double dx, double dy, double speed) {
  return std::sqrt(dx * dx + dy * dy) / speed;
}

// How far the ship gets while the shot is on its way.
double lead_distance(double ship_speed, double time) {
  return ship_speed * time;
}

// Where to aim at a target that keeps its course. If the
// shot is the faster, each guess improves on the last.
Vec2 lead_point(Vec2 gun, Vec2 target, Vec2 target_velocity,
                double speed, int guesses) {
  Vec2 point = target;
  for (int i = 0; i < guesses; ++i) {
    const Vec2 way = point - gun;
    const double time = flight_time(way.x, way.y, speed);
    point = target + target_velocity * time;
  }
  return point;
}

}  // namespace shmup::aiming
