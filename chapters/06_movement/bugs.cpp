#include "chapters/06_movement/bugs.h"

#include <cmath>

#include "common/math/world.h"

namespace shmup::movement {

namespace fast_diagonal {
double step_x(double dx, double dy, double speed) {
  const double length = std::sqrt(dx * dx + dy * dy);
  if (length == 0) return 0;
  return dx * speed;
}
}  // namespace fast_diagonal

namespace no_zero_check {
double step_x(double dx, double dy, double speed) {
  const double length = std::sqrt(dx * dx + dy * dy);
  return dx / length * speed;
}
}  // namespace no_zero_check

namespace sticky_walls {
Vec2 move_ship(Vec2 ship, Vec2 step, double margin) {
  const Vec2 wanted = ship + step;
  const Vec2 allowed = keep_on_screen(wanted, margin);
  return allowed == wanted ? wanted : ship;
}
}  // namespace sticky_walls

namespace release_resets {
bool try_fire(int& wait, int cooldown, bool fire) {
  if (wait > 0) wait -= 1;
  if (!fire) wait = 0;
  if (!fire || wait > 0) return false;
  wait = cooldown;
  return true;
}
}  // namespace release_resets

namespace lost_remainder {
int ticks_due(int& owed, int display_hz) {
  owed += ticks_per_second;
  const int ticks = owed / display_hz;
  if (ticks > 0) owed = 0;
  return ticks;
}
}  // namespace lost_remainder

}  // namespace shmup::movement
