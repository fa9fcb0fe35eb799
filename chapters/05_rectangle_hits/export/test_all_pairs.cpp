#include <array>
#include <span>
#include <vector>

#include "chapters/05_rectangle_hits/logic.h"

namespace rectangle_hits {

// Your loop sets the lives and the flags. The knock-back follows from the lives that were lost.
void test_with_yours(std::span<Enemy> some, State& state, const Settings& settings) {
  std::vector<my_test_all_pairs::Enemy> enemies(some.size());
  for (std::size_t row = 0; row < some.size(); ++row) {
    enemies[row].x = some[row].box.x;
    enemies[row].y = some[row].box.y;
    enemies[row].w = some[row].box.w;
    enemies[row].h = some[row].box.h;
    enemies[row].life = some[row].life;
  }
  std::vector<my_test_all_pairs::Bullet> bullets(max_bullets);
  std::array<bool, max_bullets> unspent = {};
  for (std::size_t col = 0; col < max_bullets; ++col) {
    bullets[col].x = state.bullets[col].box.x;
    bullets[col].y = state.bullets[col].box.y;
    bullets[col].w = state.bullets[col].box.w;
    bullets[col].h = state.bullets[col].box.h;
    bullets[col].flying = unspent[col] = state.bullets[col].flying;
  }
  my_test_all_pairs::test_all_pairs(enemies, bullets);

  for (std::size_t col = 0; col < max_bullets; ++col)
    state.bullets[col].flying = bullets.at(col).flying;
  for (std::size_t row = 0; row < some.size(); ++row) {
    Enemy& enemy = some[row];
    const int hits = enemy.life - enemies.at(row).life;
    enemy.life -= hits;
    int found = 0;
    for (std::size_t col = 0; col < max_bullets && found < hits; ++col) {
      Bullet& bullet = state.bullets[col];
      if (!unspent[col] || !pair_hits(enemy, bullet)) continue;
      unspent[col] = false;
      found += 1;
      enemy.hit_by = bullet.box;
      bullet.lives_taken += 1;
      if (settings.piercing) bullet.flying = true;
    }
    if (hits > 0) knock_back(enemy, hits, settings.knockback);
  }
}

// A piercing bullet flies again after each enemy.
void test_all_pairs(State& state, const Settings& settings) {
  if (!settings.piercing) return test_with_yours(state.enemies, state, settings);
  for (Enemy& enemy : state.enemies) test_with_yours({&enemy, 1}, state, settings);
}

}  // namespace rectangle_hits
