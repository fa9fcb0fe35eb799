// Places and moves what logic.cpp tests.
#include <algorithm>
#include <cmath>

#include "chapters/02_zigzag/logic.h"
#include "chapters/05_rectangle_hits/logic.h"
#include "common/math/world.h"

namespace shmup::rectangle_hits {
namespace {

constexpr int respawn_ticks = 50;
constexpr double volley_top = 250;

// B wanders on two of chapter 2's waves, in whole pixels.
void place_boxes(State& state, const Settings& settings) {
  Rect& a = state.enemies[0].box;
  Rect& b = state.bullets[0].box;
  a = {settings.ax, settings.ay, settings.aw, settings.ah};
  b = {settings.bx, settings.by, settings.bw, settings.bh};
  if (!settings.drifting) return;
  const Vec2 home = a.centre() - b.size() / 2;
  const double t = state.ticks;
  b.x = std::round(zigzag::zigzag_y(home.x, 165, 90 + 0.7 * t));
  b.y =
      std::round(zigzag::zigzag_y(home.y, 110, 150 + 0.45 * t));
}

// Enemy 2 is dead, and three of the bullets' slots are free.
void freeze_tick(State& state, const Settings& settings) {
  const int life = settings.enemy_life;
  const double w = settings.aw;
  const double h = settings.ah;
  state.enemies = {};
  state.enemies[0] = {{36, 80, w, h}, life};
  state.enemies[1] = {{140, 110, w, h}, life};
  state.enemies[3] = {{250, 70, w, h}, life};
  const Vec2 size = {settings.bw, settings.bh};
  state.bullets = {};
  state.bullets[0] = {Rect::around({50, 210}, size), true};
  state.bullets[1] = {Rect::around({156, 160}, size), true};
  state.bullets[2] = {Rect::around({230, 220}, size), true};
  state.bullets[4] = {Rect::around({284, 120}, size), true};
  state.bullets[5] = {
      {settings.bx, settings.by, size.x, size.y},
      true};
}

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

// Slow enough to count the bullets as they land.
void play_volley(State& state, const Settings& settings) {
  move_enemy(state, state.enemies[0], 0.5, volley_top,
             settings);
  move_bullets(state, 2, volley_top - 30);
  if (state.ticks % ticks_per_second != 1) return;
  for (const double aside : {-17.0, 0.0, 17.0}) {
    fire(state, aside, settings);
  }
}

}  // namespace

// Gives every box the size, and the place, that is set now.
void fit_boxes(State& state, const Settings& settings) {
  for (Enemy& enemy : state.enemies) {
    enemy.box.x += (enemy.box.w - settings.aw) / 2;
    enemy.box.w = settings.aw;
    enemy.box.h = settings.ah;
  }
  for (Bullet& bullet : state.bullets) {
    bullet.box = Rect::around(bullet.box.centre(),
                              {settings.bw, settings.bh});
  }
  if (settings.layout == Layout::boxes)
    place_boxes(state, settings);
  if (settings.layout == Layout::pairs)
    freeze_tick(state, settings);
}

State start(const Settings& settings) {
  State state;
  if (settings.layout == Layout::volley) {
    state.ship = {320, 456};
    spawn(state.enemies[0], 320, volley_top + 20, settings);
  } else if (settings.layout == Layout::game) {
    state.ship = {260, 410};
    spawn(state.enemies[0], 140, -40, settings);
    spawn(state.enemies[1], 260, 100, settings);
    spawn(state.enemies[2], 380, 40, settings);
    spawn(state.enemies[3], 500, -10, settings);
  }
  for (Bullet& bullet : state.bullets) {
    bullet.box = Rect::around(state.ship, {});
  }
  fit_boxes(state, settings);
  return state;
}

// One tick: everything moves first, and then it is tested.
void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  if (settings.layout == Layout::boxes) {
    place_boxes(state, settings);
  } else if (settings.layout == Layout::volley) {
    play_volley(state, settings);
    test_all_pairs(state, settings);
  } else if (settings.layout == Layout::game) {
    play_game(state, settings, input);
    test_all_pairs(state, settings);
  }
}

}  // namespace shmup::rectangle_hits
