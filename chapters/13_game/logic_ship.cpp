// The ship and its gun: chapters 3 and 6.
#include <algorithm>

#include "chapters/13_game/logic.h"

namespace shmup::game {

// Whatever flies straight moves like this.
double next_x(double x, double speed) {
  return x + speed;
}

// Squaring makes the wait worth it: 1, 4, 9, 16, 25.
int shot_damage(int level) {
  return level * level;
}

double shot_radius(int level) {
  return 4.0 * level;
}

int meter_level(const charge_shot::Charge& charge) {
  const int held_ms = charge_shot::time_held(charge);
  return std::clamp(
      charge_shot::charge_level(held_ms, charge_ms, levels), 1,
      levels);
}

void move_ship(Game game, Input input) {
  const Vec2 way = movement::direction(input);
  const double speed = game.settings.ship_speed;
  const Vec2 step = {movement::step_x(way.x, way.y, speed),
                     movement::step_x(way.y, way.x, speed)};
  State& state = game.state;
  state.ship = movement::move_ship(state.ship, step, 18);
}

// Holding fires small shots and charges. Letting go fires
// the charged one.
void fire_guns(Game game, Input input) {
  State& state = game.state;
  for (Shot& shot : state.shots) {
    if (!shot.in_use) continue;
    shot.x = next_x(shot.x, shot_speed);
    if (charge_shot::shot_gone(shot.x, 8)) shot.in_use = false;
  }
  const int level = meter_level(state.charge);
  charge_shot::read_button(state.charge, input);
  Shot shot = {true, state.ship.x + 20, state.ship.y, 1};
  if (movement::try_fire(state.gun_wait, 7, input.fire))
    charge_shot::fire(state.shots, shot);
  const bool released = charge_shot::just_released(
      state.charge.was_down, state.charge.is_down);
  if (released && level > 1) {
    shot.power = level;
    charge_shot::fire(state.shots, shot);
  }
}

}  // namespace shmup::game
