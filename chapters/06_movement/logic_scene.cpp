#include "chapters/06_movement/logic_scene.h"

namespace shmup::movement {

// One tick's move in the direction `way`.
Vec2 step_for(Vec2 way, const Settings& settings) {
  const double speed = settings.speed;
  if (!settings.normalise) {
    return {naive_step(way.x, speed), naive_step(way.y, speed)};
  }
  return {step_x(way.x, way.y, speed),
          step_x(way.y, way.x, speed)};
}

// One frame on one display. Returns the steps it took.
int run_frame(Racer& racer, const Settings& settings) {
  int steps = 1;
  if (settings.fixed_ticks) {
    steps = ticks_due(racer.owed, racer.display_hz);
  }
  for (int i = 0; i < steps; ++i) racer.x += settings.speed;
  return steps;
}

State start(const Settings& settings) {
  State state;
  state.ship = {settings.ship_x, settings.ship_y};
  return state;
}

void move_and_shoot(State& state, const Settings& settings,
                    Input input) {
  if (settings.walls) {
    state.ship =
        move_ship(state.ship, state.step, settings.margin);
  } else {
    state.ship = state.ship + state.step;
  }

  for (Vec2& shot : state.shots) shot.x += shot_speed;
  if (try_fire(state.wait, settings.cooldown, input.fire)) {
    const int slot = state.fired % max_shots;
    state.shots[slot] = state.ship;
    state.fired += 1;
  }

  state.ticks += 1;
}

// One tick: steer, move, shoot.
void update(State& state, const Settings& settings,
            Input input) {
  state.step = step_for(direction(input), settings);
  move_and_shoot(state, settings, input);
}

}  // namespace shmup::movement
