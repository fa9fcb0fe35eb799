// Chapter 9's scene: enemies that fly in along a path.
#pragma once

#include <array>

#include "chapters/09_paths/logic.h"
#include "common/sim/input.h"

namespace shmup::paths {

constexpr int max_enemies = 8;
constexpr int rest_ticks = 60;  // before the flight is replayed

enum class Curve { line, bezier, cubic };
enum class Easing { steady, in, out, in_out };

// What the sliders and handles set.
struct Settings {
  Curve curve = Curve::cubic;
  Easing easing = Easing::in_out;
  int duration = 150;  // ticks
  int enemies = 6;
  int delay = 14;  // ticks between enemies
  double a_x = 620;
  double a_y = 250;
  double c_x = 20;
  double c_y = 270;
  double d_x = 600;
  double d_y = 20;
  double b_x = 80;
  double b_y = 60;
  double scroll_speed = 3;  // px a tick
  double depth = 4;         // of the planet
};

struct Enemy {
  Path path;
  int age = 0;  // ticks; negative while it waits its turn
  Vec2 position;
};

struct State {
  std::array<Enemy, max_enemies> enemies;
  double scroll = 0;  // how far the camera has travelled
  int ticks = 0;
};

void fly(Enemy& enemy, const Settings& settings);

double eased(double u, Easing easing);
Vec2 position_at(double t, const Path& path, Curve curve);
double heading_at(double t, const Path& path, Curve curve);
void line_up(State& state, int age, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::paths
