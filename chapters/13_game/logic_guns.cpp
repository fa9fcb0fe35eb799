// What the enemies fire: chapters 7 and 8.
#include <algorithm>

#include "chapters/13_game/logic.h"

namespace shmup::game {

void add_bullet(Game game, Gun gun, double angle_deg) {
  const double speed = game.settings.bullet_speed * gun.pace;
  for (Bullet& bullet : game.state.bullets) {
    if (bullet.in_use) continue;
    bullet = {true, false, gun.colour, gun.at};
    bullet.velocity = aiming::velocity(speed, angle_deg);
    return;
  }
}

// A bullet gives its slot back once it is out of sight.
void fly_bullet(Bullet& bullet) {
  bullet.at = bullet.at + bullet.velocity;
  if (far_outside(bullet.at)) bullet.in_use = false;
}

void fan(Game game, Gun gun, int count, double step_deg) {
  const Vec2 ship = game.state.ship;
  const double aim =
      aiming::aim_deg(gun.at.x, gun.at.y, ship.x, ship.y);
  for (int i = 0; i < count; ++i) {
    add_bullet(game, gun,
               patterns::fan_deg(aim, step_deg, i, count));
  }
}

void ring(Game game, Gun gun, int count, double base_deg) {
  for (int i = 0; i < count; ++i)
    add_bullet(game, gun,
               patterns::ring_deg(base_deg, i, count));
}

void stack(Game game, Gun gun, int layers) {
  for (int layer = 0; layer < layers; ++layer) {
    const double pace = patterns::stack_speed(1, 0.15, layer);
    fan(game, {gun.at, gun.colour, pace}, 1, 0);
  }
}

// 1, 2 or 3: a new phase for each third of its life lost.
int boss_phase(int life, int full_life) {
  const long long lost = full_life - life;
  return (int)std::min(lost * 3 / full_life, 2LL) + 1;
}

// A new phase sweeps the screen, to give the player a breath.
void follow_boss(State& state, const Settings& settings,
                 const Enemy& boss) {
  const int phase =
      boss_phase(std::max(boss.life, 1), settings.full_life);
  if (state.phase != 0 && phase != state.phase) {
    state.bullets = {};
    add_blast(state, boss.at, 4);
  }
  state.phase = phase;
}

void boss_attack(Game game, Vec2 at, int age) {
  const int phase = game.state.phase;
  if (phase == 1) {
    if (age % 70 == 0) fan(game, {at, 1}, 6 + age / 70 % 2, 14);
    if (age % 210 == 35) stack(game, {at, 0}, 5);
  } else if (phase == 2) {
    const double turn = patterns::spiral_deg(0, 11, age / 9);
    if (age % 9 == 0) ring(game, {at, 3, 0.85}, 4, turn);
    if (age % 120 == 0) add_enemy(game, Kind::dart, at);
  } else {
    const double turn = patterns::spiral_deg(0, 7, age / 45);
    if (age % 45 == 0) ring(game, {at, 2, 0.8}, 28, turn);
    if (age % 90 == 20) fan(game, {at, 0, 1.4}, 3, 12);
  }
}

// Nobody fires from off screen, or from your end of it.
void attack(Game game, const Enemy& enemy) {
  const Vec2 at = enemy.at;
  const int age = enemy.age;
  if (at.x > 630 || at.x < 180) return;
  if (pilot_of(enemy) != nullptr) return;  // it does the firing
  if (enemy.kind == Kind::drone && age % 110 == 60)
    fan(game, {at, 0}, 1, 0);
  if (enemy.kind == Kind::raider && age == 80)
    fan(game, {at, 3}, 2, 7);
  if (enemy.kind == Kind::spinner && age % 55 == 0)
    ring(game, {at, 2, 0.8}, 14, age);
  if (enemy.kind == Kind::turret && age % 100 == 0)
    fan(game, {at, 1}, 4, 16);
  if (enemy.kind == Kind::turret && age % 200 == 150)
    stack(game, {at, 0}, 3);
  if (enemy.kind == Kind::boss && age >= 120)
    boss_attack(game, at, age);
}

}  // namespace shmup::game
