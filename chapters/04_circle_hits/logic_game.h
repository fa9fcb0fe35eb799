#pragma once

#include <array>

#include "chapters/04_circle_hits/logic.h"
#include "common/math/random.h"
#include "common/sim/input.h"

namespace shmup::circle_hits {

constexpr int explosion_cells = 8;

// What the sliders and handles set, in px.
struct Settings {
  double ship_radius = 12;
  double enemy_radius = 20;
  double shot_radius = 6;
  double ship_x = 160;
  double ship_y = 240;
};

struct Enemy {
  Body body;
  double base_top = 0;  // the middle of its zigzag
  double angle_deg = 0;
  double speed = 0;  // px a tick
};

struct State {
  Body ship;
  std::array<Enemy, 16> enemies;
  std::array<Body, 8> shots;
  Random random{4};
  int ticks = 0;
  int score = 0;
  int enemies_sent = 0;
  int next_enemy_at = 0;
  int next_shot_at = 0;
  bool was_firing = false;
};

int explosion_cell(const Body& body, int ticks);

void check_hits(State& state, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::circle_hits
