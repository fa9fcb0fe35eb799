#include <vector>

#include "chapters/05_rectangle_hits/logic.h"

namespace rectangle_hits {

template <class Thing>
Thing placed_at(Rect box) {
  Thing thing{};
  thing.x = box.x;
  thing.y = box.y;
  thing.w = box.w;
  thing.h = box.h;
  return thing;
}

// Your loop gets one enemy at a time, so that each can be knocked back by its own hits.
void test_all_pairs(State& state, const Settings& settings) {
  for (Enemy& enemy : state.enemies) {
    std::vector enemies = {placed_at<my_test_all_pairs::Enemy>(enemy.box)};
    enemies[0].life = enemy.life;
    std::vector<my_test_all_pairs::Bullet> bullets;
    for (const Bullet& bullet : state.bullets) {
      bullets.push_back(placed_at<my_test_all_pairs::Bullet>(bullet.box));
      bullets.back().flying = bullet.flying;
    }
    my_test_all_pairs::test_all_pairs(enemies, bullets);

    int hits = 0;
    for (std::size_t i = 0; i < max_bullets; ++i) {
      if (!state.bullets[i].flying || bullets.at(i).flying) continue;
      take_hit(enemy, state.bullets[i], settings.piercing);
      hits += 1;
    }
    enemy.life = enemies.at(0).life;
    if (hits > 0) knock_back(enemy, hits, settings.knockback);
  }
}

}  // namespace rectangle_hits
