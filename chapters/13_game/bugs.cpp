#include "chapters/13_game/bugs.h"

namespace shmup::game {

namespace never_freed {
void fly_bullet(Bullet& bullet) {
  bullet.at = bullet.at + bullet.velocity;
}
}  // namespace never_freed

namespace picture_as_hitbox {
void touch_bullet(Game game, Bullet& bullet) {
  const auto [x0, y0] = game.state.ship;
  const auto [x1, y1] = bullet.at;
  const double r0 = 18;  // half the ship's picture
  const double r1 = game.settings.bullet_radius;
  const double wide = r0 + game.settings.graze_margin;
  if (circles_hit(x0, y0, r0, x1, y1, r1)) {
    hurt_ship(game.state);
    bullet.in_use = false;
  } else if (circles_hit(x0, y0, wide, x1, y1, r1)) {
    if (!bullet.grazed) score_graze(game.state, bullet.at);
    bullet.grazed = true;
  }
}
}  // namespace picture_as_hitbox

namespace graze_every_tick {
void touch_bullet(Game game, Bullet& bullet) {
  const auto [x0, y0] = game.state.ship;
  const auto [x1, y1] = bullet.at;
  const double r0 = game.settings.ship_radius;
  const double r1 = game.settings.bullet_radius;
  const double wide = r0 + game.settings.graze_margin;
  if (circles_hit(x0, y0, r0, x1, y1, r1)) {
    hurt_ship(game.state);
    bullet.in_use = false;
  } else if (circles_hit(x0, y0, wide, x1, y1, r1)) {
    score_graze(game.state, bullet.at);
    bullet.grazed = true;
  }
}
}  // namespace graze_every_tick

}  // namespace shmup::game
