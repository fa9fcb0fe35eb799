// Chapter 6's scene: a ship to fly, and a display's frames.
#pragma once

#include <array>

#include "chapters/06_movement/logic.h"

namespace shmup::movement {

constexpr int max_shots = 64;
constexpr double shot_speed = 10;  // px a tick

// What the sliders and handles set.
struct Settings {
  double speed = 4;  // px a tick
  bool normalise = true;
  bool walls = true;
  double margin = 24;  // px
  int cooldown = 10;   // ticks
  bool fixed_ticks = true;
  double ship_x = 160;
  double ship_y = 240;
};

// The same game, running on one display.
struct Racer {
  int display_hz = 60;
  int owed = 0;
  double x = 0;
};

struct State {
  Vec2 step;  // vx and vy
  Vec2 ship;
  int wait = 0;   // ticks until the gun is ready
  int fired = 0;  // each new shot reuses the oldest slot
  std::array<Vec2, max_shots> shots;
  int ticks = 0;
};

Vec2 step_for(Vec2 way, const Settings& settings);
int run_frame(Racer& racer, const Settings& settings);
void move_and_shoot(State& state, const Settings& settings,
                    Input input);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::movement
