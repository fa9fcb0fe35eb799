#include "chapters/02_zigzag/logic.h"

#include <cmath>

#include "common/math/world.h"

namespace shmup::zigzag {

// A full turn is 360 degrees, or 2 pi radians.
double radians(double angle_deg) {
  return angle_deg * pi / 180;
}

// How far below its centre a point on a circle is.
double circle_height(double amplitude, double angle_deg) {
  const double theta = angle_deg * pi / 180;
  return amplitude * std::sin(theta);
}

// The base line, plus the height on the circle.
double zigzag_y(double base_y, double amplitude,
                double angle_deg) {
  const double theta = angle_deg * pi / 180;
  return base_y + amplitude * std::sin(theta);
}

// The ticks that one whole wave takes.
double period(double angular_speed) {
  return 360 / angular_speed;
}

// The distance that one whole wave covers.
double wavelength(double speed, double angular_speed) {
  const double period = 360 / angular_speed;
  return speed * period;
}

// Moves a little further round the circle.
void turn(Enemy& enemy) {
  enemy.angle_deg += enemy.angular_speed;
  if (enemy.angle_deg >= 360) enemy.angle_deg -= 360;
}

// y is worked out afresh from the angle on every tick.
void follow_wave(Enemy& enemy) {
  const double wave_y =
      zigzag_y(enemy.base_y, enemy.amplitude, enemy.angle_deg);
  enemy.y = wave_y;
}

// Gives each enemy its wave, a little behind the one in front.
void form_up(State& state, const Settings& settings) {
  const double shift = settings.phase - state.phase;
  double angle_deg = state.enemies[0].angle_deg + shift;
  state.phase = settings.phase;
  for (Enemy& enemy : state.enemies) {
    angle_deg -= 360 * std::floor(angle_deg / 360);
    enemy.angle_deg = angle_deg;
    enemy.base_y = settings.base_y;
    enemy.amplitude = settings.amplitude;
    enemy.angular_speed = settings.angular_speed;
    enemy.y = zigzag_y(enemy.base_y, enemy.amplitude,
                       enemy.angle_deg);
    angle_deg -= settings.phase_gap;
  }
}

State start(const Settings& settings) {
  State state;
  double x = 600;
  for (Enemy& enemy : state.enemies) {
    enemy.x = x;
    x += 50;
  }
  form_up(state, settings);
  return state;
}

// One tick: x goes straight while y follows the circle.
void update(State& state, const Settings& settings, Input) {
  for (Enemy& enemy : state.enemies) {
    enemy.x -= settings.speed;
    turn(enemy);
    follow_wave(enemy);
  }
  state.ticks += 1;
}

}  // namespace shmup::zigzag
