#include "chapters/03_charge_shot/logic.h"

#include <algorithm>

#include "common/math/world.h"

namespace shmup::charge_shot {

// True for one tick: the one on which the button goes down.
bool just_pressed(bool was_down, bool is_down) {
  return !was_down && is_down;
}

// True for one tick: the one on which it comes back up.
bool just_released(bool was_down, bool is_down) {
  return was_down && !is_down;
}

// True on the first tick of a hold, then at even gaps.
bool rapid_fires(int held_ticks, int rapid_ticks) {
  return held_ticks > 0 && (held_ticks - 1) % rapid_ticks == 0;
}

// Losing focus forgets the hold, so it is not a release.
void read_button(Charge& charge, Input input) {
  charge.was_down = charge.is_down;
  charge.is_down = input.fire;
  charge.held_ticks += 1;
  if (!input.fire) charge.held_ticks = 0;
  if (input.cancel) charge = {};
}

// In ms. It stops at a billion (11 days), to fit an int.
int time_held(const Charge& charge) {
  const long long ms = ticks_to_ms(charge.held_ticks);
  return (int)std::min(ms, 1'000'000'000LL);
}

// Level 1 is free, so 5 levels are only 4 steps apart.
double step_length(double charge_ms, int levels) {
  return charge_ms / (levels - 1);
}

// Cap first. Then multiply in 64 bits, and divide last.
int charge_level(int held_ms, int charge_ms, int levels) {
  const int full = std::max(charge_ms, 1);  // never divide by 0
  const long long capped = std::min(held_ms, full);
  return (int)(1 + capped * (levels - 1) / full);
}

// Three ways to turn one button into shots.
bool wants_shot(const Charge& charge,
                const Settings& settings) {
  if (settings.trigger == Trigger::single)
    return just_pressed(charge.was_down, charge.is_down);
  if (settings.trigger == Trigger::rapid)
    return rapid_fires(charge.held_ticks, settings.rapid_ticks);
  return just_released(charge.was_down, charge.is_down);
}

int meter_ms(const State& state, const Settings& settings) {
  return settings.head_start_ms + time_held(state.charge);
}

// The level of a shot fired now.
int meter_level(const State& state, const Settings& settings) {
  if (settings.trigger != Trigger::charge) return 1;
  return charge_level(meter_ms(state, settings),
                      settings.charge_ms, settings.levels);
}

namespace {

void move_ship(State& state, Input input) {
  const double speed = 4;
  if (input.left) state.ship_x -= speed;
  if (input.right) state.ship_x += speed;
  if (input.up) state.ship_y -= speed;
  if (input.down) state.ship_y += speed;
  state.ship_x = std::clamp(state.ship_x, ship_half,
                            world_width - ship_half);
  state.ship_y = std::clamp(state.ship_y, ship_half,
                            world_height - ship_half);
}

// Fires from the ship's nose.
void shoot(State& state, const Settings& settings, int power) {
  const Shot shot = {true, state.ship_x + ship_half,
                     state.ship_y, power};
  const std::span<Shot> pool(state.shots.data(),
                             settings.pool_size);
  fire(pool, shot);
}

}  // namespace

State start(const Settings& settings) {
  State state;
  state.ship_x = settings.start_x;
  state.ship_y = settings.start_y;
  return state;
}

// The level is read first: letting go empties the meter.
void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  move_ship(state, input);
  for (Shot& shot : state.shots)
    move_shot(shot, settings.shot_speed);
  const int power = meter_level(state, settings);
  read_button(state.charge, input);
  if (wants_shot(state.charge, settings))
    shoot(state, settings, power);
}

}  // namespace shmup::charge_shot
