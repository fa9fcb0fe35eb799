#include "chapters/13_game/logic.h"

namespace game {

void ring(Game game, Gun gun, int count, double base_deg) {
  const double speed = game.settings.bullet_speed * gun.pace;
  for (const auto& made : my_make_ring::make_ring(gun.at.x, gun.at.y, base_deg, count, speed)) {
    for (Bullet& bullet : game.state.bullets) {
      if (bullet.in_use) continue;
      bullet = {true, false, gun.colour, {made.x, made.y}};
      bullet.velocity = {made.vx, made.vy};
      break;
    }
  }
}

}  // namespace game
