// Chapter 5: do two boxes overlap, and what does a hit do?
#pragma once

#include <array>
#include <cstddef>

#include "common/math/shapes.h"

namespace shmup::rectangle_hits {

constexpr std::size_t max_enemies = 4;
constexpr std::size_t max_bullets = 8;

// What the sliders set. A is an enemy, B a bullet.
struct Settings {
  double aw = 48;
  double ah = 48;
  double bw = 12;
  double bh = 16;
  int enemy_life = 5;
  double knockback = 8;  // px a hit
  bool piercing = false;
};

struct Enemy {
  Rect box;
  int life = 0;  // dead at 0
  int dead_ticks = 0;
  // The last tick on which it was hit.
  int hits = 0;
  int since_hit = 0;
  double hit_y = 0;
  Rect hit_by;  // where the bullet was
};

struct Bullet {
  Rect box;
  bool flying = false;  // false: the slot is free
  int lives_taken = 0;
};

struct State {
  std::array<Enemy, max_enemies> enemies;
  std::array<Bullet, max_bullets> bullets;
  Vec2 ship;
  int reload = 0;  // ticks until the gun is ready
  int kills = 0;
  int ticks = 0;
};

double right_edge(double ax, double aw);
bool one_lamp(double ax, double aw, double bx);
bool two_lamps(double ax, double ay, double aw, double ah,
               double bx, double by);
bool rects_hit(double ax, double ay, double aw, double ah,
               double bx, double by, double bw, double bh);
double shadow_overlap(double ax, double aw, double bx,
                      double bw);
double knocked_y(double hit_y, int hits, double knockback);
bool pair_hits(const Enemy& enemy, const Bullet& bullet);
void take_hit(Enemy& enemy, Bullet& bullet, bool piercing);
void knock_back(Enemy& enemy, int hits, double knockback);
void test_all_pairs(State& state, const Settings& settings);

}  // namespace shmup::rectangle_hits
