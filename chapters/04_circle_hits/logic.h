// Chapter 4: deciding whether two circles hit.
#pragma once

#include <array>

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

// A square picture, placed by its top-left corner.
struct Body {
  double left = 0;
  double top = 0;
  double size = 0;
  bool alive = false;
  int exploded_at = -1000;  // a tick; long ago at first
};

struct Enemy {
  Body body;
  double base_top = 0;  // the middle of its zigzag
  double angle_deg = 0;
  double speed = 0;  // px a tick
};

struct Circle {
  double x = 0;
  double y = 0;
  double r = 0;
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

double circle_reach(double r0, double r1);
double distance_squared(double dx, double dy);
bool hit_by_root(double dx, double dy, double reach);
bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1);
double picture_centre(double corner, double picture_size);

Body body_at(double x, double y, double size);
Circle circle_on(const Body& body, double radius);
bool touches(Circle a, Circle b);
double distance_between(Circle a, Circle b);
double gap_between(Circle a, Circle b);
int explosion_cell(const Body& body, int ticks);

void check_hits(State& state, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::circle_hits
