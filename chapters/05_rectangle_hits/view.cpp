// Chapter 5's game, its frozen tick with the table of pairs, and the side pane's boards.
#include "chapters/05_rectangle_hits/view.h"

#include <algorithm>

#include "chapters/01_animation/logic.h"
#include "chapters/04_circle_hits/view_fit.h"
#include "common/math/plane.h"
#include "common/ui/plots.h"

namespace shmup::rectangle_hits {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;

constexpr double pointing_up = -90;

void draw_life(Canvas& canvas, const Enemy& enemy, int full_life) {
  const Vec2 above = {enemy.box.centre().x, enemy.box.y - 8};
  if (full_life > 6) {
    canvas.sprite("heart", 0, above - Vec2{8, 0}, {1.25});
    canvas.label(above - Vec2{4, 0}, std::to_string(enemy.life), "enemy_life", Side::right);
    return;
  }
  for (int i = 0; i < full_life; ++i) {
    canvas.sprite("heart", i < enemy.life ? 0 : 1,
                  above + Vec2{11 * (i - (full_life - 1) / 2.0), 0}, {1.25});
  }
}

void draw_enemy(Canvas& canvas, const Enemy& enemy, int full_life, int ticks) {
  if (enemy.life > 0) {
    draw_enemy_picture(canvas, enemy.box, ticks);
    canvas.rect(enemy.box, {"box_a", 1.5});
    draw_life(canvas, enemy, full_life);
  } else if (enemy.hits > 0) {
    canvas.rect(enemy.box, {Tone::muted, 1, true, 0.6});
    canvas.sprite("explosion", animation::one_shot_frame(ticks_to_ms(enemy.dead_ticks), 16, 8),
                  enemy.box.centre(), {.alpha = 0.6});
  }
}

void draw_bullet(Canvas& canvas, Rect box) {
  draw_bullet_picture(canvas, box);
  canvas.rect(box, {"box_b", 1.2});
}

void draw_actors(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  canvas.sprite("ship", animation::frame_index(ticks_to_ms(state.ticks), 12, 4), state.ship,
                {2, pointing_up});
  for (const Enemy& enemy : state.enemies) {
    draw_enemy(canvas, enemy, scene.settings.enemy_life, state.ticks);
    if (enemy.hits == 0 || canvas.reduced_motion()) continue;
    canvas.sprite("spark", animation::one_shot_frame(ticks_to_ms(enemy.since_hit), 20, 4),
                  enemy.hit_by.centre());
  }
  for (const Bullet& bullet : state.bullets) {
    if (bullet.flying) draw_bullet(canvas, bullet.box);
  }
}

// `spread` is 2 for a box that grows on both sides of its middle.
void add_enemy_handle(Canvas& canvas, Rect a, double spread) {
  canvas.handle("a_size", a.bottom_right(), "box_a", [a, spread](Vec2 to) -> Changes {
    return {{"aw", a.w + spread * (to.x - a.right())}, {"ah", to.y - a.y}};
  });
}

void draw_game(const Scene& scene, Canvas& canvas) {
  canvas.stars({0, 0.6 * scene.state.ticks});
  draw_actors(scene, canvas);
  if (canvas.role() == Canvas::Role::ghost) return;
  const Pair pair = watched_pair(scene);
  const bool alive = scene.state.enemies[pair.row].life > 0;
  if (pair.hit || (alive && scene.state.bullets[pair.col].flying)) {
    canvas.line(pair.a.centre(), pair.b.centre(), {Tone::text, 1, true, 0.7});
    canvas.rect(pair.a, {"box_a", 3});
    canvas.rect(pair.b, {"box_b", 3});
  }
  canvas.shade_outside(whole_world);
  if (canvas.paused() && alive) add_enemy_handle(canvas, scene.state.enemies[pair.row].box, 2);
  const Rect view = canvas.visible();
  canvas.label({view.right(), view.y + canvas.pixels(12)},
               canvas.tr("label.kills", {canvas.value_text("kills")}), Tone::text, Side::left);
}

// Where the last hit found the enemy, and how far it was thrown.
void draw_knockback(const Scene& scene, Canvas& canvas) {
  const Enemy& enemy = scene.state.enemies[0];
  if (enemy.hits == 0) return;
  const Rect box = enemy.box;
  const double knockback = scene.settings.knockback;
  const Vec2 from = {box.right() + 16, enemy.hit_y};
  const Vec2 to = {from.x, scene.code.call<knocked_y>(enemy.hit_y, enemy.hits, knockback)};
  const Vec2 left = {box.x - 16, enemy.hit_y};
  canvas.line(left, from + Vec2{6, 0}, {"hit_y", 1.5, true});
  canvas.arrow(from, to, {"knockback", 3});
  canvas.label(left, canvas.tr("label.hit_y", {pretty_number(enemy.hit_y)}), "hit_y", Side::left);
  canvas.label((from + to) / 2 + Vec2{4, 0},
               std::to_string(enemy.hits) + " × " + canvas.value_text("knockback"), "knockback",
               Side::right);
  canvas.label({from.x, enemy.hit_by.centre().y},
               canvas.tr("label.hits", {std::to_string(enemy.hits)}), "hits", Side::right);
}

void draw_volley(const Scene& scene, Canvas& canvas) {
  canvas.look_at({190, 228, 260, canvas.role() == Canvas::Role::half ? 290.0 : 254.0});
  canvas.grid();
  draw_actors(scene, canvas);
  if (canvas.role() == Canvas::Role::ghost) return;
  draw_knockback(scene, canvas);
  for (std::size_t col = 0; col < max_bullets; ++col) {
    const Rect box = scene.state.bullets[col].box;
    if (!scene.state.bullets[col].flying || box.w < canvas.pixels(9)) continue;
    canvas.label({box.centre().x, box.bottom() - 4}, std::to_string(col), "col", Side::below);
  }
  const std::string flying = canvas.tr("label.flying", {canvas.value_text("active_bullets")});
  const Vec2 beside = scene.state.ship + Vec2{26, 0};
  if (beside.x + canvas.size_of(flying).x < canvas.visible().right()) {
    canvas.label(beside, flying, "box_b", Side::right);
  } else {
    canvas.text({scene.state.ship.x, canvas.visible().bottom()}, flying, "box_b", Side::above);
  }
  if (scene.state.enemies[0].life > 0) add_enemy_handle(canvas, scene.state.enemies[0].box, 2);
}

// A row for each enemy and a column for each bullet, filled in as far as the loop has come.
void draw_pair_table(Canvas& canvas, const Walk& walk) {
  constexpr double pitch = 30;
  const auto cell = [](std::size_t row, std::size_t col) {
    return Rect{378 + pitch * static_cast<double>(col), 112 + pitch * static_cast<double>(row),
                pitch, pitch};
  };
  const bool roomy = canvas.role() == Canvas::Role::full;
  for (std::size_t row = 0; row < max_enemies; ++row) {
    const bool alive = walk.before.enemies[row].life > 0;
    canvas.text(cell(row, 0).centre() - Vec2{pitch - 2, 0}, std::to_string(row),
                alive ? ui::Ink("row") : ui::Ink(Tone::muted));
    for (std::size_t col = 0; col < max_bullets; ++col) {
      const Rect box = cell(row, col).grown(-1.5);
      const auto is_here = [=](const Pair& pair) { return pair.row == row && pair.col == col; };
      if (std::any_of(walk.pairs.begin(), walk.pairs.end(), is_here)) {
        canvas.fill_rect(box, Tone::line, 0.8, 3);
      } else {
        canvas.line(box.centre() - Vec2{4, 0}, box.centre() + Vec2{4, 0},
                    {Tone::muted, 1, false, 0.6});
      }
    }
  }
  for (std::size_t col = 0; col < max_bullets; ++col) {
    canvas.text(cell(0, col).centre() - Vec2{0, pitch - 2}, std::to_string(col),
                walk.before.bullets[col].flying ? ui::Ink("col") : ui::Ink(Tone::muted));
  }
  for (std::size_t i = 0; i < walk.pairs.size(); ++i) {
    const Pair& pair = walk.pairs[i];
    if (i <= walk.current)
      canvas.lamp(cell(pair.row, pair.col).centre(), pair.hit, 10 / canvas.pixels(1));
  }
  const Pair& now = walk.now;
  canvas.rect(cell(now.row, now.col), {Tone::text, 2});
  const Rect table =
      Rect::between(cell(0, 0).top_left(), cell(max_enemies, max_bullets).top_left());
  if (roomy) {
    canvas.text({table.right(), table.y - 42}, canvas.tr("label.columns"), "col", Side::left);
    canvas.text({table.x - pitch, table.y - 42}, canvas.tr("label.rows"), "row", Side::right);
  }
  canvas.text(
      {table.centre().x, table.bottom() + 8},
      canvas.tr("label.test", {std::to_string(std::min(walk.current + 1, walk.pairs.size())),
                               std::to_string(walk.pairs.size())}),
      Tone::text, Side::below, roomy ? TextSize::large : TextSize::normal);
}

void draw_frozen_tick(const Scene& scene, Canvas& canvas) {
  const Walk walk = walk_through(scene);
  if (canvas.role() == Canvas::Role::half) {
    // Half a pane has room for the table alone.
    canvas.look_at({345, 80, 285, 190});
    draw_pair_table(canvas, walk);
    return;
  }
  canvas.look_at({10, 30, 620, 260});
  canvas.grid();
  const Pair& now = walk.now;
  for (std::size_t row = 0; row < max_enemies; ++row) {
    const Enemy& enemy = walk.before.enemies[row];
    if (scene.state.enemies[row].life <= 0) continue;
    draw_enemy(canvas, enemy, scene.settings.enemy_life, 0);
    canvas.label({enemy.box.x, enemy.box.centre().y}, std::to_string(row), "row", Side::left);
  }
  for (std::size_t col = 0; col < max_bullets; ++col) {
    const Bullet& bullet = walk.before.bullets[col];
    if (!scene.state.bullets[col].flying) continue;
    const std::string number = std::to_string(col);
    const Vec2 foot = {bullet.box.centre().x, bullet.box.bottom()};
    if (bullet.flying) {
      draw_bullet(canvas, bullet.box);
      canvas.label(foot, number, "col", Side::below);
    } else {
      canvas.rect(bullet.box, {Tone::muted, 1, true});
      canvas.label(foot, canvas.tr("label.freed", {number}), Tone::muted, Side::below);
    }
  }
  if (canvas.role() == Canvas::Role::ghost) return;
  canvas.line(now.a.centre(), now.b.centre(), {now.hit ? Tone::good : Tone::text, 2, !now.hit});
  canvas.rect(now.a, {"box_a", 3.5});
  canvas.rect(now.b, {"box_b", 3.5});
  if (now.hit) {
    canvas.label({now.b.right(), now.b.bottom()}, canvas.tr("label.hit"), Tone::good, Side::right);
  }
  draw_pair_table(canvas, walk);

  const Rect loose = scene.state.bullets[5].box;
  canvas.draggable("b", loose.top_left(), loose, [](Vec2 to) -> Changes {
    return {{"bx", to.x}, {"by", to.y}};
  });
  add_enemy_handle(canvas, scene.state.enemies[0].box, 1);
}

}  // namespace

void draw_enemy_picture(Canvas& canvas, Rect box, int ticks) {
  canvas.sprite("raider", animation::frame_index(ticks_to_ms(ticks), 6, 4), box.centre(),
                {std::min(box.w, box.h) / 24});
}

void draw_bullet_picture(Canvas& canvas, Rect box) {
  canvas.sprite("shot", 2, box.centre(), {std::min(box.w / 12, box.h / 16), pointing_up});
}

void draw(const Scene& scene, Canvas& canvas) {
  canvas.steer_by({.longer_diagonals = true});
  if (canvas.shows("fit")) {
    circle_hits::draw_fit(canvas, {.enemy_sheet = "raider",
                                   .width = {scene.settings.fit_w, "fit_w"},
                                   .height = {scene.settings.fit_h, "fit_h"}});
    return;
  }
  switch (scene.settings.layout) {
    case Layout::game:
      draw_game(scene, canvas);
      break;
    case Layout::boxes:
      draw_two_boxes(scene, canvas);
      break;
    case Layout::pairs:
      draw_frozen_tick(scene, canvas);
      break;
    case Layout::volley:
      draw_volley(scene, canvas);
      break;
  }
}

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("lamps") || plots.shows("lamp1")) {
    constexpr double pitch = 25;
    Canvas& board = plots.board("plot.lamps", 4 * pitch);
    const std::array<bool, 4> lit = lamps_of(scene.code, watched_pair(scene));
    for (std::size_t i = 0; i < lamps_shown(board); ++i) {
      const double y = pitch * (static_cast<double>(i) + 0.5);
      board.lamp({10, y}, lit[i]);
      board.text({20, y}, board.tr(std::string(lamp_names[i]) + ".asks"), lamp_names[i],
                 Side::right);
    }
  }
  if (plots.shows("overlap_plot")) {
    Canvas& canvas = plots.over_time("plot.overlap", {-100, 100, {-80, 0, 80}}, 80);
    canvas.trace("overlap_x", {"overlap", 2});
  }
  if (plots.shows("y_plot")) {
    // Downwards, as on the screen.
    Canvas& canvas = plots.over_time("plot.y", {400, 220, {250, 300, 350}}, 90);
    canvas.trace("first_y", {"new_y", 1.5});
  }
}

}  // namespace shmup::rectangle_hits
