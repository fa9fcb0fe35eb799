// The lesson's arrangements of boxes: two alone, a frozen tick and a slow volley.
#include <cmath>

#include "chapters/02_zigzag/logic.h"
#include "chapters/05_rectangle_hits/chapter.h"
#include "common/math/world.h"

namespace shmup::rectangle_hits {
namespace {

constexpr double volley_top = 250;

// B wanders on two of chapter 2's waves, in whole pixels.
void place_boxes(State& state, const Staging& settings) {
  Rect& a = state.enemies[0].box;
  Rect& b = state.bullets[0].box;
  a = {settings.ax, settings.ay, settings.aw, settings.ah};
  b = {settings.bx, settings.by, settings.bw, settings.bh};
  if (!settings.drifting) return;
  const Vec2 home = a.centre() - b.size() / 2;
  const double t = state.ticks;
  b.x = std::round(zigzag::zigzag_y(home.x, 165, 90 + 0.7 * t));
  b.y = std::round(zigzag::zigzag_y(home.y, 110, 150 + 0.45 * t));
}

// Enemy 2 is dead, and three of the bullets' slots are free.
void freeze_tick(State& state, const Staging& settings) {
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
  state.bullets[5] = {{settings.bx, settings.by, size.x, size.y}, true};
}

// Slow enough to count the bullets as they land.
void play_volley(Scene& scene) {
  State& state = scene.state;
  // A copy, because the machine copies each argument in and out on its own.
  Enemy enemy = state.enemies[0];
  scene.code.call<move_enemy>(state, enemy, 0.5, volley_top, scene.settings);
  state.enemies[0] = enemy;
  scene.code.call<move_bullets>(state, 2.0, volley_top - 30);
  scene.has_fired = state.ticks % ticks_per_second == 1;
  if (scene.has_fired) {
    for (const double aside : {-17.0, 0.0, 17.0})
      scene.code.call<fire>(state, aside, scene.settings);
  }
  scene.code.call<test_all_pairs>(state, scene.settings);
}

}  // namespace

void fit_boxes(State& state, const Staging& settings) {
  for (Enemy& enemy : state.enemies) {
    enemy.box.x += (enemy.box.w - settings.aw) / 2;
    enemy.box.w = settings.aw;
    enemy.box.h = settings.ah;
  }
  for (Bullet& bullet : state.bullets) {
    bullet.box = Rect::around(bullet.box.centre(), {settings.bw, settings.bh});
  }
  if (settings.layout == Layout::boxes) place_boxes(state, settings);
  if (settings.layout == Layout::pairs) freeze_tick(state, settings);
}

void restart(Scene& scene) {
  State& state = scene.state;
  const Staging& settings = scene.settings;
  state = settings.layout == Layout::game ? scene.code.call<start>(settings) : State();
  if (settings.layout == Layout::volley) {
    state.ship = {320, 456};
    scene.code.call<spawn>(state.enemies[0], 320.0, volley_top + 20, settings);
  }
  // Until a bullet flies, the formula panel follows a free one.
  for (Bullet& bullet : state.bullets) {
    if (!bullet.flying) bullet.box = Rect::around(state.ship, {settings.bw, settings.bh});
  }
  if (settings.layout != Layout::game) fit_boxes(state, settings);
}

void tick(Scene& scene, Input input) {
  const Layout layout = scene.settings.layout;
  if (layout == Layout::game) {
    const int reload = scene.state.reload;
    course::ticks_with<update>(scene, input);
    scene.has_fired = scene.state.reload > reload;
    return;
  }
  scene.state.ticks += 1;
  if (layout == Layout::boxes) place_boxes(scene.state, scene.settings);
  if (layout == Layout::volley) play_volley(scene);
}

}  // namespace shmup::rectangle_hits
