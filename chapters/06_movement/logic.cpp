#include "chapters/06_movement/logic.h"

#include <algorithm>
#include <cmath>

#include "common/math/world.h"

namespace shmup::movement {

// The keys as a vector. Opposite keys cancel out.
Vec2 direction(Input input) {
  double dx = 0;
  double dy = 0;
  if (input.left) dx -= 1;
  if (input.right) dx += 1;
  if (input.up) dy -= 1;
  if (input.down) dy += 1;
  return {dx, dy};
}

// A first try at one tick's move. y works the same way.
double naive_step(double dx, double speed) {
  return dx * speed;
}

// Pythagoras: the long side of the triangle.
double vector_length(double dx, double dy) {
  return std::sqrt(dx * dx + dy * dy);
}

// How far the first try really goes in one tick.
double naive_length(double dx, double dy, double speed) {
  return std::sqrt(dx * dx + dy * dy) * speed;
}

// Shrink the arrow to length 1, then stretch it to `speed`.
double rescaled_x(double dx, double length, double speed) {
  return dx / length * speed;
}

// The same from start to finish, and safe with no key held.
double step_x(double dx, double dy, double speed) {
  const double length = std::sqrt(dx * dx + dy * dy);
  if (length == 0) return 0;
  return dx / length * speed;
}

// For the y part, dx and dy change places.
Vec2 velocity(Vec2 way, double speed) {
  return {step_x(way.x, way.y, speed),
          step_x(way.y, way.x, speed)};
}

// Stays `margin` away from both 0 and `size`.
double keep_inside(double position, double margin,
                   double size) {
  return std::min(std::max(position, margin), size - margin);
}

// Each axis has its own limits, so walls are slippery.
Vec2 keep_on_screen(Vec2 ship, double margin) {
  ship.x = keep_inside(ship.x, margin, world_width);
  ship.y = keep_inside(ship.y, margin, world_height);
  return ship;
}

// Move first, then come back inside.
Vec2 move_ship(Vec2 ship, Vec2 step, double margin) {
  const Vec2 wanted = ship + step;
  const Vec2 allowed = keep_on_screen(wanted, margin);
  return allowed;
}

// Call it on every tick. True means "shoot now".
bool try_fire(int& wait, int cooldown, bool fire) {
  if (wait > 0) wait -= 1;
  if (!fire || wait > 0) return false;
  wait = cooldown;
  return true;
}

// Shots a second while fire is held.
double fire_rate(int cooldown) {
  return 60.0 / cooldown;
}

// The pace of a ship that takes one step on every frame.
double px_per_second(double speed, int display_hz) {
  return speed * display_hz;
}

// How much game time one frame is worth.
double ticks_per_frame(int display_hz) {
  return 60.0 / display_hz;
}

// How many ticks to run in this frame. `owed` keeps the
// remainder of 60 / display_hz from one frame to the next.
int ticks_due(int& owed, int display_hz) {
  owed += ticks_per_second;
  const int ticks = owed / display_hz;
  owed -= ticks * display_hz;
  return ticks;
}

}  // namespace shmup::movement
