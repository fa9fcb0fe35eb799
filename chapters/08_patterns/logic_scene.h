// Chapter 8's scene: a gun that fires patterns at a ship.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "chapters/08_patterns/logic.h"
#include "common/math/shapes.h"
#include "common/sim/input.h"

namespace shmup::patterns {

constexpr Rect arena = {0, 0, 640, 360};
constexpr unsigned max_bullets = 1000;

enum class Shape { ring, fan };

// What the sliders set.
struct Settings {
  Shape shape = Shape::ring;
  int count = 5;
  double fan_step = 15;  // degrees between neighbours
  double start_deg = 0;
  bool aimed = false;
  double twist_deg = 7;  // per volley
  bool mirror = true;    // a second spiral, turning back
  int interval = 6;      // ticks between volleys
  int layers = 1;
  double speed = 1.6;       // px a tick
  double speed_step = 0.3;  // px a tick, per layer
  double bullet_radius = 5;
  double ship_radius = 3;
  bool has_ship = true;
  double gun_x = 380;
  double gun_y = 180;
  double ship_x = 110;
  double ship_y = 180;
};

struct Bullet {
  Vec2 position;
  Vec2 velocity;
  int index = 0;
  int layer = 0;
  bool mirrored = false;
  bool in_use = false;
};

struct State {
  std::array<Bullet, max_bullets> bullets;
  unsigned oldest = 0;   // the next slot to fill
  int volley = 0;        // the number of the latest
  int since_volley = 0;  // ticks
  Vec2 ship;
  int hits = 0;
  int streak = 0;  // ticks since the last hit
  int ticks = 0;
};

using Angles = std::vector<double>;

Angles volley_angles(double base_deg, const Settings& settings);
void add_bullet(State& state, const Bullet& bullet);
void fire_stack(State& state, const Settings& settings,
                Bullet bullet, double angle);
void fire_volley(State& state, const Settings& settings,
                 bool mirrored);

double facing(const State& state, const Settings& settings,
              bool mirrored);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::patterns
