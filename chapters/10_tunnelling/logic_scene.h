// Chapter 10's scenes, which put logic.h to work.
#pragma once

#include <array>

#include "chapters/10_tunnelling/logic.h"
#include "common/math/shapes.h"
#include "common/sim/input.h"

namespace shmup::tunnelling {

enum class Exhibit { circle, gates, volley, sweep };

constexpr Rect arena = {100, 120, 440, 240};  // for the ship
constexpr int lanes = 10;                     // of the volley
constexpr double muzzle_x = 80;
constexpr double finish_x = 580;
constexpr int slow_motion = 12;  // ticks to show one move

// What the sliders and handles set. Sizes are in px.
struct Settings {
  Exhibit exhibit = Exhibit::volley;
  double shot_speed = 80;  // px a tick
  double wall_x = 400;
  double wall_w = 16;
  bool swept = false;
  double ship_radius = 4;
  double margin = 20;
};

// Half of a gate.
struct Beam {
  Rect box;
  bool grazed = false;
  bool struck = false;
};

struct Ship {
  Vec2 centre = {200, 240};
  int grazed = 0;
  int streak = 0;  // grazes since the last hit
  int hits = 0;
};

// A shot, on the move that stops it or takes it past the wall.
struct Shot {
  Vec2 from;
  Vec2 to;
  int moves = 0;
  bool stopped = false;
};

struct State {
  Ship ship;
  std::array<Beam, 8> beams;
  std::array<Shot, lanes> shots;
  int volley_ticks = 0;
  int ticks = 0;
};

void count_graze(Ship& ship, Beam& beam);

Rect wall_of(const Settings& settings);
Vec2 shot_at(const Settings& settings, int lane, int moves);
void fire_volley(State& state, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::tunnelling
