// How each kind of enemy flies: chapters 2, 7 and 9.
#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace shmup::game {

constexpr int swoop_ticks = 280;

// Which formula moves this enemy now, with what numbers.
Move plan_move(const Enemy& enemy, Vec2 ship,
               const Rules& rules) {
  const Kind kind = enemy.kind;
  const int age = enemy.age;
  if (kind == Kind::moth)
    return {Motion::wave, {enemy.base_y, 50, age * 4.0}};
  if (kind == Kind::raider) {
    const double t = paths::time_share(age, swoop_ticks);
    return {Motion::curve, {entry_x, -60, entry_x, t}};
  }
  if (kind == Kind::dart) {
    const double aim =
        rules.aim_deg(enemy.at.x, enemy.at.y, ship.x, ship.y);
    const double limit = age < 90 ? 1.5 : 0;
    return {Motion::homing, {enemy.heading_deg, aim, limit}};
  }
  const bool hovers =
      kind == Kind::boss || kind == Kind::spinner;
  if (kind == Kind::boss && age >= 120)
    return {Motion::wave, {240, 110, (age - 120) * 0.8}};
  if (hovers && age < 420) {
    const double t =
        rules.ease_in_out(paths::time_share(age, 120));
    return {Motion::easing, {entry_x + 40, 540, t}};
  }
  const double speed = kind == Kind::turret ? -0.7 : -1.6;
  return {Motion::straight, {enemy.at.x, speed}};
}

void follow(Enemy& enemy, const Move& move,
            const Rules& rules) {
  const auto [a, b, c, d] = move.numbers;
  if (move.motion == Motion::straight)
    enemy.at.x = next_x(a, b);
  if (move.motion == Motion::easing)
    enemy.at.x = paths::mix(a, b, c);
  if (move.motion == Motion::wave) {
    enemy.at.y = rules.zigzag_y(a, b, c);
    if (enemy.kind == Kind::moth)
      enemy.at.x = next_x(enemy.at.x, -2.2);
  }
  if (move.motion == Motion::curve) {
    const double y = enemy.base_y;
    enemy.at = {rules.bezier(a, b, c, d),
                rules.bezier(y, 240, world_height - y, d)};
  }
  if (move.motion == Motion::homing) {
    enemy.heading_deg += rules.turn_deg(a, b, c);
    enemy.at =
        enemy.at + aiming::velocity(4, enemy.heading_deg);
  }
}

bool far_outside(Vec2 at) {
  return at.x < -40 || at.x > 760 || at.y < -40 || at.y > 520;
}

void move_enemy(Game game, Enemy& enemy) {
  enemy.age += 1;
  if (enemy.flash > 0) enemy.flash -= 1;
  follow(enemy, plan_move(enemy, game.state.ship, game.rules),
         game.rules);
  if (enemy.kind == Kind::boss) return;
  const bool swooped =
      enemy.kind == Kind::raider && enemy.age >= swoop_ticks;
  if (!swooped && !far_outside(enemy.at)) return;
  enemy.in_use = false;
  // A dart that misses has been dodged, not let through.
  if (enemy.kind != Kind::dart)
    waves::let_through(game.state.player, 20);
}

}  // namespace shmup::game
