#include "chapters/12_waves/bugs.h"

#include <algorithm>

namespace shmup::waves {

namespace early_start {
int enemies_due(int now, int first_tick, int gap, int count) {
  return std::min((now - first_tick) / gap + 1, count);
}
}  // namespace early_start

namespace seeded_again {
int draw_number(Stage& stage) {
  stage.number = next_number(stage.seed);
  return stage.number;
}
}  // namespace seeded_again

namespace never_removed {
void escape(Enemy& enemy, Stage& stage, int penalty) {
  const int before = stage.player.score;
  let_through(stage.player, penalty);
  enemy.escaped = true;
  enemy.ended_at = stage.now;
  enemy.worth = stage.player.score - before;
  stage.escapes += 1;
}
}  // namespace never_removed

namespace no_mercy {
bool take_hit(Player& player, int safe_ticks) {
  player.lives = std::max(player.lives - 1, 0);
  player.chain = 0;
  player.safe_left = safe_ticks;
  return true;
}
}  // namespace no_mercy

namespace held_fire {
bool fire_pressed(const State&, Input input) {
  return input.fire;
}
}  // namespace held_fire

}  // namespace shmup::waves
