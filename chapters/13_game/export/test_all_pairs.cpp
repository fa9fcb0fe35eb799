#include <vector>

#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace game {

// The game's shots are circles and points, and your loop knows only boxes. So each shot becomes a
// box that is on the enemy's box if the shot touches the enemy, and beside it if not. As its life,
// the enemy gets the number of hits that would destroy it.
void check_enemy(Game game, Enemy& enemy) {
  if (enemy.at.x > world_width) return;
  State& state = game.state;
  std::vector<my_test_all_pairs::Enemy> enemies(1);
  enemies[0].w = enemies[0].h = 1;
  std::vector<my_test_all_pairs::Bullet> bullets(state.shots.size());
  int life = enemy.life;
  for (std::size_t i = 0; i < state.shots.size(); ++i) {
    const bool touches = state.shots[i].in_use && shot_hits(state.shots[i], enemy);
    bullets[i].flying = state.shots[i].in_use;
    bullets[i].x = touches ? 0 : 2;
    bullets[i].w = bullets[i].h = 1;
    if (!touches || life <= 0) continue;
    life -= shot_damage(state.shots[i].power);
    enemies[0].life += 1;
  }
  if (life > 0) enemies[0].life += 1;
  my_test_all_pairs::test_all_pairs(enemies, bullets);

  for (std::size_t i = 0; i < state.shots.size(); ++i) {
    if (state.shots[i].in_use && !bullets.at(i).flying) wound(game, enemy, state.shots[i]);
    if (!enemy.in_use) return;
  }
  if (crashes(state.ship, game.settings.ship_radius, enemy)) hurt_ship(state);
}

}  // namespace game
