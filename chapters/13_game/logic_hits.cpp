// Shots and the ship against enemies: chapters 4, 5 and 10.
#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace shmup::game {

// To a box, a small shot is a point; a charged one, a circle.
bool shot_hits(const Shot& shot, const Enemy& enemy) {
  const Breed breed = breed_of(enemy.kind);
  const auto [x, y] = enemy.at;
  const double r = breed.radius;
  const double r0 = shot_radius(shot.power);
  if (!breed.boxy)
    return circles_hit(shot.x, shot.y, r0, x, y, r);
  if (shot.power > 1) {
    return tunnelling::circle_rect_hit(
        shot.x, shot.y, r0, x - r, y - r, 2 * r, 2 * r);
  }
  const double from_x = shot.x - shot_speed;
  const double t =
      tunnelling::sweep_time(from_x, shot.y, shot.x, shot.y,
                             x - r, y - r, 2 * r, 2 * r);
  return t >= 0;
}

bool crashes(Vec2 ship, double r0, const Enemy& enemy) {
  const Breed breed = breed_of(enemy.kind);
  const auto [x, y] = enemy.at;
  const double r = breed.radius;
  if (!breed.boxy)
    return circles_hit(ship.x, ship.y, r0, x, y, r);
  return rectangle_hits::rects_hit(ship.x - r0, ship.y - r0,
                                   2 * r0, 2 * r0, x - r, y - r,
                                   2 * r, 2 * r);
}

void destroy(State& state, Enemy& enemy) {
  const Breed breed = breed_of(enemy.kind);
  enemy.in_use = false;
  waves::score_kill(state.player, breed.points, 4);
  add_blast(state, enemy.at, breed.radius / 9);
  if (enemy.kind != Kind::boss) return;
  state.bullets = {};
  state.wreck = enemy.at;
  state.enemies = {};
  state.finale_left = 150;
}

// A charged shot flies on through whatever it destroys.
void wound(Game game, Enemy& enemy, Shot& shot) {
  enemy.life -= shot_damage(shot.power);
  enemy.flash = 3;
  shot.in_use = shot.power > 1 && enemy.life <= 0;
  add_blast(game.state, {shot.x + 8, shot.y},
            0.3 * (shot.power - 1));
  if (enemy.kind == Kind::boss)
    follow_boss(game.state, game.settings, enemy);
  if (enemy.life <= 0) destroy(game.state, enemy);
}

void check_enemy(Game game, Enemy& enemy) {
  State& state = game.state;
  if (enemy.at.x > world_width) return;
  for (Shot& shot : state.shots) {
    if (!shot.in_use || !shot_hits(shot, enemy)) continue;
    wound(game, enemy, shot);
    if (!enemy.in_use) return;
  }
  if (crashes(state.ship, game.settings.ship_radius, enemy))
    hurt_ship(state);
}

}  // namespace shmup::game
