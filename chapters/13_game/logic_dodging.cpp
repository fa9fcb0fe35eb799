// Bullets against the ship: chapters 4, 10 and 11.
#include <cstdlib>

#include "chapters/13_game/logic.h"

namespace shmup::game {

// The oldest blast makes way for the newest.
void add_blast(State& state, Vec2 at, double size) {
  const auto slot = state.blast_count % state.blasts.size();
  state.blasts[slot] = {state.ticks, at, size};
  state.blast_count += 1;
}

void hurt_ship(State& state) {
  if (!waves::take_hit(state.player, 150)) return;
  add_blast(state, state.ship, 2.5);
}

void score_graze(State& state, Vec2 at) {
  state.grazes += 1;
  state.player.score += 30;
  add_blast(state, at, 0);
}

// How near a bullet's centre must pass to count as a graze.
double graze_reach(double ship_radius, double bullet_radius,
                   double graze_margin) {
  return ship_radius + graze_margin + bullet_radius;
}

// The same test twice: the second circle is just larger.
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
    if (!bullet.grazed) score_graze(game.state, bullet.at);
    bullet.grazed = true;
  }
}

// Only bullets in the ship's grid cell, or next to it, can
// reach it.
void check_bullets(Game game) {
  const int columns = 8;
  using many_bullets::cell_index;
  State& state = game.state;
  if (!waves::can_be_hurt(state.player.safe_left)) return;
  const int home =
      cell_index(state.ship.x, state.ship.y, 80, columns, 6);
  for (Bullet& bullet : state.bullets) {
    if (!bullet.in_use) continue;
    const int cell =
        cell_index(bullet.at.x, bullet.at.y, 80, columns, 6);
    if (std::abs(cell % columns - home % columns) <= 1 &&
        std::abs(cell / columns - home / columns) <= 1)
      touch_bullet(game, bullet);
  }
}

}  // namespace shmup::game
