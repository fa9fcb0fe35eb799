#include "chapters/06_movement/logic_scene.h"

#include <algorithm>

#include "common/math/world.h"

namespace shmup::movement {

// One tick's move in the direction `way`.
Vec2 step_for(Vec2 way, const Settings& settings,
              const Rules& rules) {
  const double speed = settings.speed;
  if (!settings.normalise) {
    return {naive_step(way.x, speed), naive_step(way.y, speed)};
  }
  return {rules.step_x(way.x, way.y, speed),
          rules.step_x(way.y, way.x, speed)};
}

void steer(State& state, const Settings& settings,
           const Rules& rules) {
  state.way = direction(state.keys);
  const bool idle = state.way == Vec2{0, 0};
  if (idle && settings.picture == Picture::arrows) {
    state.way = {settings.arrow_x, settings.arrow_y};
  }
  state.step = step_for(state.way, settings, rules);
}

// One frame on one display. Returns the steps it took.
int run_frame(Racer& racer, const Settings& settings,
              const Rules& rules) {
  int steps = 1;
  if (settings.fixed_ticks) {
    steps = rules.ticks_due(racer.owed, racer.display_hz);
  }
  for (int i = 0; i < steps; ++i) racer.x += settings.speed;
  racer.frames += 1;
  return steps;
}

// The stopwatch, in ticks. It stops at the finish.
int race_time(const State& state) {
  return std::min(state.ticks % race_period, race_ticks);
}

void line_up(State& state, const Settings& settings) {
  state.racers = {{{30}, {60}, {settings.display_hz}}};
}

// Each display shows the frames that it has had time for.
void race(State& state, const Settings& settings,
          const Rules& rules) {
  for (Racer& racer : state.racers) {
    const int frames =
        race_time(state) * racer.display_hz / ticks_per_second;
    while (racer.frames < frames) {
      run_frame(racer, settings, rules);
    }
  }
}

State start(const Settings& settings, const Rules& rules) {
  State state;
  state.ship = {settings.ship_x, settings.ship_y};
  steer(state, settings, rules);
  line_up(state, settings);
  return state;
}

// One tick: steer, move, shoot.
void update(State& state, const Settings& settings, Input input,
            const Rules& rules) {
  state.keys = input;
  steer(state, settings, rules);
  if (settings.walls) {
    state.ship = rules.move_ship(state.ship, state.step,
                                 settings.margin);
  } else {
    state.ship = state.ship + state.step;
  }

  for (Vec2& shot : state.shots) shot.x += shot_speed;
  if (rules.try_fire(state.wait, settings.cooldown,
                     input.fire)) {
    const int slot = state.fired % max_shots;
    state.shots[static_cast<std::size_t>(slot)] = state.ship;
    state.fired += 1;
  }

  state.ticks += 1;
  if (race_time(state) == 0) line_up(state, settings);
  race(state, settings, rules);
}

}  // namespace shmup::movement
