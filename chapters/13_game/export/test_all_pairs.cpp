#include <vector>

#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace game {

Contact crash_test(Vec2 ship, double r0, const Enemy& enemy);

// The game's shots are circles and points, and your loop knows only boxes. So each shot becomes a
// box that is on the enemy's box if the shot touches the enemy, and beside it if not.
void check_enemy(Game game, Enemy& enemy) {
  if (enemy.at.x > world_width) return;
  State& state = game.state;
  std::vector<my_test_all_pairs::Enemy> enemies(1);
  enemies[0].w = enemies[0].h = 1;
  enemies[0].life = enemy.life;
  std::vector<my_test_all_pairs::Bullet> bullets(state.shots.size());
  for (std::size_t i = 0; i < state.shots.size(); ++i) {
    bullets[i].flying = state.shots[i].in_use;
    bullets[i].x = state.shots[i].in_use && holds(shot_test(state.shots[i], enemy)) ? 0 : 2;
    bullets[i].w = bullets[i].h = 1;
  }
  my_test_all_pairs::test_all_pairs(enemies, bullets);

  for (std::size_t i = 0; i < state.shots.size(); ++i) {
    if (state.shots[i].in_use && !bullets.at(i).flying) wound(game, enemy, state.shots[i]);
    if (!enemy.in_use) return;
  }
  if (holds(crash_test(state.ship, game.settings.ship_radius, enemy))) hurt_ship(game);
}

}  // namespace game
