// Shots and the ship against enemies: chapters 4, 5 and 10.
#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace shmup::game {

// Puts the numbers into whichever test the contact names.
bool holds(const Contact& contact, const Rules& rules) {
  const auto [a, b, c, d, e, f, g, h] = contact.numbers;
  if (contact.test == Test::circles)
    return rules.circles_hit(a, b, c, d, e, f);
  if (contact.test == Test::boxes)
    return rules.rects_hit(a, b, c, d, e, f, g, h);
  if (contact.test == Test::circle_box)
    return rules.circle_rect_hit(a, b, c, d, e, f, g);
  return rules.sweep_time(a, b, c, d, e, f, g, h) >= 0;
}

// A small shot is a fast point; a charged one is a circle.
Contact shot_test(const Shot& shot, const Enemy& enemy) {
  const Breed breed = breed_of(enemy.kind);
  const auto [x, y] = enemy.at;
  const double r = breed.radius;
  const double r0 = shot_radius(shot.power);
  const Outcome hit = Outcome::shot_hit;
  if (!breed.boxy)
    return {hit, Test::circles, {shot.x, shot.y, r0, x, y, r}};
  if (shot.power > 1) {
    return {hit,
            Test::circle_box,
            {shot.x, shot.y, r0, x - r, y - r, 2 * r, 2 * r}};
  }
  return {hit,
          Test::sweep,
          {shot.x - shot_speed, shot.y, shot.x, shot.y, x - r,
           y - r, 2 * r, 2 * r}};
}

Contact crash_test(Vec2 ship, double r0, const Enemy& enemy) {
  const Breed breed = breed_of(enemy.kind);
  const auto [x, y] = enemy.at;
  const double r = breed.radius;
  const Outcome hit = Outcome::ship_hit;
  if (!breed.boxy)
    return {hit, Test::circles, {ship.x, ship.y, r0, x, y, r}};
  return {hit,
          Test::boxes,
          {ship.x - r0, ship.y - r0, 2 * r0, 2 * r0, x - r,
           y - r, 2 * r, 2 * r}};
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
  if (enemy.kind == Kind::boss) follow_boss(game, enemy);
  if (enemy.life <= 0) destroy(game.state, enemy);
}

void check_enemy(Game game, Enemy& enemy) {
  State& state = game.state;
  if (enemy.at.x > world_width) return;
  for (Shot& shot : state.shots) {
    if (!shot.in_use) continue;
    const Contact contact = shot_test(shot, enemy);
    if (!holds(contact, game.rules)) continue;
    note(state, contact);
    wound(game, enemy, shot);
    if (!enemy.in_use) return;
  }
  const Contact crash =
      crash_test(state.ship, game.settings.ship_radius, enemy);
  if (holds(crash, game.rules)) hurt_ship(game, crash);
}

}  // namespace shmup::game
