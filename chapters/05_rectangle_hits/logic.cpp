#include "chapters/05_rectangle_hits/logic.h"

#include <cmath>

namespace shmup::rectangle_hits {

// A box is its top-left corner and its size.
double right_edge(double ax, double aw) {
  return ax + aw;
}

// Does B start before A ends?
bool one_lamp(double ax, double aw, double bx) {
  const bool lamp1 = bx < ax + aw;  // B's left, A's right
  return lamp1;
}

// The same question, across and down. It is not enough.
bool two_lamps(double ax, double ay, double aw, double ah,
               double bx, double by) {
  const bool lamp1 = bx < ax + aw;  // B's left, A's right
  const bool lamp2 = by < ay + ah;  // B's top, A's bottom
  return lamp1 && lamp2;
}

// Each box starts before the other ends. Touching is a miss.
bool rects_hit(double ax, double ay, double aw, double ah,
               double bx, double by, double bw, double bh) {
  const double a_right = ax + aw;
  const double a_bottom = ay + ah;
  const double b_right = bx + bw;
  const double b_bottom = by + bh;
  const bool lamp1 = bx < a_right;
  const bool lamp2 = by < a_bottom;
  const bool lamp3 = ax < b_right;
  const bool lamp4 = ay < b_bottom;
  return lamp1 && lamp2 && lamp3 && lamp4;
}

// The length that two shadows share. Below 0, it is a gap.
double shadow_overlap(double ax, double aw, double bx,
                      double bw) {
  return std::fmin(ax + aw, bx + bw) - std::fmax(ax, bx);
}

// Enemies come from the top, so back is up.
double knocked_y(double hit_y, int hits, double knockback) {
  return hit_y - hits * knockback;
}

// The enemy is box A, and the bullet is box B.
bool pair_hits(const Enemy& enemy, const Bullet& bullet) {
  const Rect a = enemy.box;
  const Rect b = bullet.box;
  return rects_hit(a.x, a.y, a.w, a.h,   // A
                   b.x, b.y, b.w, b.h);  // B
}

// A bullet that is not freed flies on: it pierces.
void take_hit(Enemy& enemy, Bullet& bullet, bool piercing) {
  if (!piercing) bullet.flying = false;
  enemy.life -= 1;
  enemy.hit_by = bullet.box;
  bullet.lives_taken += 1;
}

void knock_back(Enemy& enemy, int hits, double knockback) {
  enemy.hits = hits;
  enemy.since_hit = 0;
  enemy.hit_y = enemy.box.y;
  enemy.box.y = knocked_y(enemy.hit_y, hits, knockback);
}

// Every living enemy against every flying bullet.
void test_all_pairs(State& state, const Settings& settings) {
  for (std::size_t row = 0; row < max_enemies; ++row) {
    Enemy& enemy = state.enemies[row];
    int hits = 0;
    for (std::size_t col = 0; col < max_bullets; ++col) {
      Bullet& bullet = state.bullets[col];
      if (enemy.life <= 0 || !bullet.flying) continue;
      if (!pair_hits(enemy, bullet)) continue;
      take_hit(enemy, bullet, settings.piercing);
      hits += 1;
    }
    if (hits > 0) knock_back(enemy, hits, settings.knockback);
  }
}

}  // namespace shmup::rectangle_hits
