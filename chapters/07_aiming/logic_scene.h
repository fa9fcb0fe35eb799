// Chapter 7's scene: a turret with four ways to shoot at a
// ship.
#pragma once

#include <array>

#include "chapters/07_aiming/logic.h"
#include "common/sim/input.h"

namespace shmup::aiming {

constexpr int max_shots = 16;
constexpr int shot_life = 240;   // ticks
constexpr int pass_ticks = 150;  // one flight past the turret
constexpr double ship_radius = 14;
constexpr double shot_radius = 4;

enum class Weapon { fixed, aimed, homing, leading };

// What the sliders and handles set.
struct Settings {
  Weapon weapon = Weapon::aimed;
  double speed = 4;         // of a shot, px a tick
  double angle_deg = -90;   // fixed shots and missiles start so
  double max_turn_deg = 3;  // degrees a tick
  double ship_speed = 0;    // above 0, the ship flies past
  int guesses = 3;
  double from_x = 460;
  double from_y = 330;
  double ship_x = 180;
  double ship_y = 150;
};

struct Shot {
  Vec2 at;
  double heading_deg = 0;
  int life = 0;  // ticks left; 0 is a free slot
};

struct State {
  Vec2 ship;
  Vec2 ship_velocity;
  Vec2 seen;  // the ship, when the turret last looked
  std::array<Shot, max_shots> shots;
  unsigned newest = 0;
  int hits = 0;
  int hit_tick = 0;
  int ticks = 0;
};

void fly_ship(State& state, const Settings& settings,
              Input input);
Vec2 guess(const State& state, const Settings& settings,
           int guesses);
double gun_deg(const State& state, const Settings& settings);
void shoot(State& state, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::aiming
