#include "chapters/07_aiming/logic_scene.h"

#include "chapters/04_circle_hits/logic.h"
#include "chapters/06_movement/logic.h"

namespace shmup::aiming {

// The keys fly the ship, unless it is flying past by itself.
// Then the turret looks just once, as each pass begins.
void fly_ship(State& state, const Settings& settings,
              Input input) {
  if (settings.ship_speed > 0) {
    const int time = state.ticks % pass_ticks;
    state.seen = {settings.ship_x, settings.ship_y};
    state.ship_velocity = {settings.ship_speed, 0};
    state.ship = state.seen;
    state.ship.x += lead_distance(settings.ship_speed, time);
    return;
  }
  const Vec2 way = movement::direction(input);
  const Vec2 next = movement::move_ship(
      state.ship, movement::velocity(way, 3), 0);
  state.ship_velocity = next - state.ship;
  state.ship = next;
  state.seen = next;
}

// Where the turret expects to meet the ship.
Vec2 guess(const State& state, const Settings& settings,
           int guesses) {
  return lead_point({settings.from_x, settings.from_y},
                    state.seen, state.ship_velocity,
                    settings.speed, guesses);
}

// The angle at which the next shot leaves.
double gun_deg(const State& state, const Settings& settings) {
  Vec2 to = state.seen;
  if (settings.weapon == Weapon::leading) {
    to = guess(state, settings, settings.guesses);
  } else if (settings.weapon != Weapon::aimed) {
    return settings.angle_deg;
  }
  return aim_deg(settings.from_x, settings.from_y, to.x, to.y);
}

// A missile aims afresh on every tick, and turns a little.
void home_in(Shot& missile, Vec2 ship, double max_turn_deg) {
  const double target_deg =
      aim_deg(missile.at.x, missile.at.y, ship.x, ship.y);
  missile.heading_deg +=
      turn_deg(missile.heading_deg, target_deg, max_turn_deg);
}

void fly_shot(Shot& shot, State& state, double speed) {
  shot.at = shot.at + velocity(speed, shot.heading_deg);
  shot.life -= 1;
  if (circle_hits::circles_hit(shot.at.x, shot.at.y,
                               shot_radius, state.ship.x,
                               state.ship.y, ship_radius)) {
    shot.life = 0;
    state.hits += 1;
    state.hit_tick = state.ticks;
  }
}

// One shot a pass, one missile at a time, or a steady stream.
bool gun_ready(const State& state, const Settings& settings) {
  if (settings.ship_speed > 0) {
    return state.ticks % pass_ticks == 0;
  }
  if (settings.weapon == Weapon::homing) {
    return state.shots[state.newest].life == 0;
  }
  return state.ticks % (shot_life / max_shots) == 0;
}

void shoot(State& state, const Settings& settings) {
  state.newest = (state.newest + 1) % max_shots;
  state.shots[state.newest] = {
      {settings.from_x, settings.from_y},
      gun_deg(state, settings),
      shot_life};
}

State start(const Settings& settings) {
  State state;
  state.ship = {settings.ship_x, settings.ship_y};
  fly_ship(state, settings, {});
  shoot(state, settings);
  return state;
}

void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  fly_ship(state, settings, input);
  for (Shot& shot : state.shots) {
    if (shot.life == 0) continue;
    if (settings.weapon == Weapon::homing) {
      home_in(shot, state.ship, settings.max_turn_deg);
    }
    fly_shot(shot, state, settings.speed);
  }
  if (gun_ready(state, settings)) shoot(state, settings);
}

}  // namespace shmup::aiming
