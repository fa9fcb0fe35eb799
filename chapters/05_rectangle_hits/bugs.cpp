#include "chapters/05_rectangle_hits/bugs.h"

namespace shmup::rectangle_hits {

namespace two_conditions {
bool rects_hit(double ax, double ay, double aw, double ah,
               double bx, double by, double, double) {
  const double a_right = ax + aw;
  const double a_bottom = ay + ah;
  const bool lamp1 = bx < a_right;
  const bool lamp2 = by < a_bottom;
  return lamp1 && lamp2;
}
}  // namespace two_conditions

namespace wrong_count {
// With more enemies than bullets it would overrun the array.
static_assert(max_enemies <= max_bullets);

void test_all_pairs(State& state, const Settings& settings) {
  for (std::size_t row = 0; row < max_enemies; ++row) {
    Enemy& enemy = state.enemies[row];
    int hits = 0;
    for (std::size_t col = 0; col < max_enemies; ++col) {
      Bullet& bullet = state.bullets[col];
      if (enemy.life <= 0 || !bullet.flying) continue;
      if (!pair_hits(enemy, bullet)) continue;
      take_hit(enemy, bullet, settings.piercing);
      hits += 1;
    }
    if (hits > 0) knock_back(enemy, hits, settings.knockback);
  }
}
}  // namespace wrong_count

namespace dead_absorbs {
void test_all_pairs(State& state, const Settings& settings) {
  for (std::size_t row = 0; row < max_enemies; ++row) {
    Enemy& enemy = state.enemies[row];
    int hits = 0;
    for (std::size_t col = 0; col < max_bullets; ++col) {
      Bullet& bullet = state.bullets[col];
      if (!bullet.flying) continue;
      if (!pair_hits(enemy, bullet)) continue;
      take_hit(enemy, bullet, settings.piercing);
      hits += 1;
    }
    if (hits > 0) knock_back(enemy, hits, settings.knockback);
  }
}
}  // namespace dead_absorbs

namespace early_knockback {
void test_all_pairs(State& state, const Settings& settings) {
  for (std::size_t row = 0; row < max_enemies; ++row) {
    Enemy& enemy = state.enemies[row];
    for (std::size_t col = 0; col < max_bullets; ++col) {
      Bullet& bullet = state.bullets[col];
      if (enemy.life <= 0 || !bullet.flying) continue;
      if (!pair_hits(enemy, bullet)) continue;
      take_hit(enemy, bullet, settings.piercing);
      knock_back(enemy, 1, settings.knockback);
    }
  }
}
}  // namespace early_knockback

}  // namespace shmup::rectangle_hits
