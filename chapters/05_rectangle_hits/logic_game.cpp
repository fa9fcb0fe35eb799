// Places and moves what logic.cpp tests.
#include <algorithm>

#include "chapters/05_rectangle_hits/logic_game.h"
#include "common/math/world.h"

namespace shmup::rectangle_hits {

constexpr int respawn_ticks = 50;

void spawn(Enemy& enemy, double middle_x, double y,
           const Settings& settings) {
  enemy = {
      {middle_x - settings.aw / 2, y, settings.aw, settings.ah},
      settings.enemy_life};
}

void move_enemy(State& state, Enemy& enemy, double speed,
                double top, const Settings& settings) {
  enemy.since_hit += 1;
  if (enemy.life > 0) {
    enemy.box.y += speed;
  } else {
    enemy.dead_ticks += 1;
    if (enemy.dead_ticks == 1) state.kills += 1;
  }
  if (enemy.dead_ticks > respawn_ticks ||
      enemy.box.y > world_height) {
    spawn(enemy, enemy.box.centre().x, top, settings);
  }
}

void move_bullets(State& state, double speed, double top) {
  for (Bullet& bullet : state.bullets) {
    if (bullet.flying) bullet.box.y -= speed;
    if (bullet.box.bottom() < top) bullet.flying = false;
  }
}

void fire(State& state, double aside,
          const Settings& settings) {
  const Vec2 muzzle = state.ship + Vec2{aside, -28};
  for (Bullet& bullet : state.bullets) {
    if (bullet.flying) continue;
    bullet = {Rect::around(muzzle, {settings.bw, settings.bh}),
              true};
    return;
  }
}

void play_game(State& state, const Settings& settings,
               Input input) {
  Vec2& ship = state.ship;
  if (input.left) ship.x -= 4;
  if (input.right) ship.x += 4;
  if (input.up) ship.y -= 4;
  if (input.down) ship.y += 4;
  ship.x = std::clamp(ship.x, 24.0, world_width - 24);
  ship.y = std::clamp(ship.y, 24.0, world_height - 24);
  for (Enemy& enemy : state.enemies) {
    move_enemy(state, enemy, 1, -settings.ah, settings);
  }
  move_bullets(state, 8, 0);
  if (state.reload > 0) state.reload -= 1;
  if (input.fire && state.reload == 0) {
    fire(state, 0, settings);
    state.reload = 8;
  }
}

State start(const Settings& settings) {
  State state;
  state.ship = {260, 410};
  spawn(state.enemies[0], 140, -40, settings);
  spawn(state.enemies[1], 260, 100, settings);
  spawn(state.enemies[2], 380, 40, settings);
  spawn(state.enemies[3], 500, -10, settings);
  return state;
}

// One tick: everything moves first, and then it is tested.
void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  play_game(state, settings, input);
  test_all_pairs(state, settings);
}

}  // namespace shmup::rectangle_hits
