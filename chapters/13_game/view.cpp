// The game as the player sees it.
#include <algorithm>
#include <cmath>

#include "chapters/13_game/screens.h"
#include "common/math/plane.h"
#include "common/ui/canvas.h"

namespace shmup::game {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;
using waves::Mode;

constexpr int most_hearts = 32;  // as many as fit across it

int cell_now(const Scene& scene, int fps, int frames) {
  return scene.code.call<animation::frame_index>(ticks_to_ms(scene.state.ticks), fps, frames);
}

// The ghost is drawn over the finished picture, so nothing covers what it puts outside the world.
bool in_sight(const Canvas& canvas, Vec2 at) {
  return canvas.role() != Canvas::Role::ghost || whole_world.contains(at);
}

void draw_background(const Scene& scene, Canvas& canvas) {
  const double ticks = canvas.reduced_motion() ? 0 : scene.state.ticks;
  const double scroll = 2 * ticks;
  canvas.stars({-scroll * 0.6, 0});
  if (scene.state.mode != Mode::title)
    canvas.sprite("planet", 0,
                  {scene.code.call<paths::parallax_x>(620, scroll, 22, 900) - 130, 130}, {2});
  for (int rock = 0; rock < 7; ++rock) {
    const double depth = rock < 4 ? 3 : 1.6;
    const Vec2 at = {scene.code.call<paths::parallax_x>(rock * 337, scroll, depth, 780) - 70,
                     30.0 + rock * 271 % 430};
    canvas.sprite("rock", rock % 3, at, {1.9 / depth, ticks * 0.2 + rock * 50, 0.45});
  }
  // Streaks of dust give a sense of speed for very few pixels.
  for (int streak = 0; streak < 12; ++streak) {
    const double depth = 0.2 + 0.07 * (streak % 4);
    const Vec2 at = {scene.code.call<paths::parallax_x>(streak * 419, scroll, depth, 1100) - 80,
                     44.0 + streak * 173 % 425};
    canvas.line(at, at + Vec2{14 / depth, 0}, {Tone::accent, 1, false, 0.2});
  }
}

void draw_enemy(const Scene& scene, Canvas& canvas, const Enemy& enemy) {
  const bool flashing = enemy.flash > 0 && !canvas.reduced_motion();
  ui::Pose pose{1.5, 0, flashing ? 0.6 : 1};
  pose.leftward = enemy.kind != Kind::dart;
  int cell = cell_now(scene, 8, 4);
  if (enemy.kind == Kind::dart) {
    cell = cell_now(scene, 12, 2);
    pose.angle_deg = enemy.heading_deg;
  } else if (enemy.kind == Kind::spinner) {
    cell = cell_now(scene, 20, 16);
    pose.scale = 2.2;
  } else if (enemy.kind == Kind::turret) {
    pose.scale = 1.75;
  } else if (enemy.kind == Kind::boss) {
    cell = (scene.state.phase - 1) * 2 + cell_now(scene, 3, 2);
    pose = {2, 0, flashing ? 0.85 : 1};
  }
  canvas.sprite(name_of(enemy.kind), cell, enemy.at, pose);
}

void draw_ship(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  if (state.mode == Mode::game_over) return;
  const bool safe =
      !scene.code.call<waves::can_be_hurt>(state.player.safe_left) && state.mode == Mode::playing;
  canvas.sprite("ship", cell_now(scene, 16, 4), state.ship, {1.5, 0, safe ? 0.45 : 1});
  if (canvas.role() == Canvas::Role::ghost || state.mode != Mode::playing) return;
  if (safe) canvas.arc(state.ship, 26, -90, -90 + 2.4 * state.player.safe_left, {Tone::accent, 2});
  const int level = scene.code.call<meter_level>(state.charge);
  if (level > 1) {
    const Vec2 nose = state.ship + Vec2{24, 0};
    const int pulse = canvas.reduced_motion() ? 1 : cell_now(scene, 20, 3);
    canvas.fill_circle(nose, 2.5 * level + 0.5 * pulse, "level", 0.3);
    canvas.fill_circle(nose, 1.1 * level, Tone::text, 0.9);
  }
  canvas.fill_circle(state.ship, 4, Tone::scene, 1);
  canvas.fill_circle(state.ship, 2.5, Tone::text, 1);
}

void draw_blast(const Scene& scene, Canvas& canvas, const Blast& blast) {
  const int age = scene.state.ticks - blast.start_tick;
  if (age > ticks_per_second) return;
  const long long age_ms = ticks_to_ms(age);
  // While paused, an explosion must not hide the hit that caused it.
  const double alpha = canvas.paused() && scene.outcome != sim::Mark::none ? 0.2 : 1;
  if (blast.size == 0) {
    if (canvas.reduced_motion()) return;
    canvas.sprite("spark", scene.code.call<animation::one_shot_frame>(age_ms, 20, 4), blast.at,
                  {1.5, 0, alpha});
    return;
  }
  canvas.sprite("explosion", scene.code.call<animation::one_shot_frame>(age_ms, 18, 8), blast.at,
                {blast.size, 0, alpha});
  if (canvas.reduced_motion()) return;
  constexpr int shock_ticks = 22;
  if (age <= 0 || age >= shock_ticks || canvas.role() == Canvas::Role::ghost) return;
  const double left = 1 - 1.0 * age / shock_ticks;
  const double radius = blast.size * 28 * (1 - left * left);
  canvas.circle(blast.at, radius, {ui::Hue::orange, 1.5, false, 0.6 * left * alpha});
  for (int ember = 0; ember < 7; ++ember) {
    const Vec2 out = aiming::velocity(radius, blast.start_tick * 37.0 + ember * 137.5);
    const double far = 0.9 + 0.2 * (ember % 3);
    canvas.line(blast.at + out * far, blast.at + out * (far + 0.25 * left),
                {ui::Hue::yellow, 2, false, left * alpha});
  }
}

void draw_actors(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  if (state.finale_left > 20)
    canvas.sprite("boss", 4, state.wreck, {2, 0, state.finale_left / 150.0});
  for (const Enemy& enemy : state.enemies) {
    if (enemy.in_use && in_sight(canvas, enemy.at)) draw_enemy(scene, canvas, enemy);
  }
  for (const Shot& shot : state.shots) {
    if (shot.in_use && in_sight(canvas, {shot.x, shot.y}))
      canvas.sprite("shot", shot.power - 1, {shot.x, shot.y}, {1.8});
  }
  draw_ship(scene, canvas);
  for (const Blast& blast : state.blasts) {
    if (in_sight(canvas, blast.at)) draw_blast(scene, canvas, blast);
  }
  // Bullets go on top: nothing may hide what can kill.
  for (const Bullet& bullet : state.bullets) {
    if (bullet.in_use && in_sight(canvas, bullet.at))
      canvas.sprite("bullet", bullet.colour, bullet.at, {1.5});
  }
}

void draw_boss_bar(const Scene& scene, Canvas& canvas) {
  const Rect bar = {190, 44, 400, 9};
  const int life = boss_life(scene);
  canvas.fill_rect(bar, Tone::card, 1);
  canvas.fill_rect({bar.x, bar.y, bar.w * life / scene.settings.full_life, bar.h}, "life", 1);
  canvas.rect(bar, {"full_life", 1});
  for (const double third : {bar.x + bar.w / 3, bar.x + 2 * bar.w / 3}) {
    canvas.line({third, bar.y - 3}, {third, bar.bottom() + 3}, {"phase", 2});
  }
  if (!canvas.shows("boss")) return;
  canvas.text({bar.centre().x, bar.bottom() + 4},
              canvas.tr("label.boss", {canvas.value_text("life"), canvas.value_text("phase")}),
              "phase", Side::below);
}

void draw_scoreboard(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  canvas.text({8, 20}, std::to_string(state.player.score), Tone::text, Side::right,
              TextSize::large);
  if (canvas.role() == Canvas::Role::full) {
    const int chain = scene.code.call<waves::kill_points>(1, state.player.chain, 4);
    canvas.text({190, 20}, canvas.tr("hud.graze", {std::to_string(state.grazes)}), "graze_margin",
                Side::right, TextSize::small);
    if (chain > 1) {
      canvas.text({8, std::max(52.0, 20 + canvas.pixels(21))},
                  canvas.tr("hud.chain", {std::to_string(chain)}), Tone::good, Side::right,
                  TextSize::small);
    }
  }
  for (int life = 0; life < std::clamp(state.player.lives, scene.settings.lives, most_hearts);
       ++life) {
    canvas.sprite("heart", life < state.player.lives ? 0 : 1, {622.0 - 19 * life, 20});
  }
  const int charged = state.charge.is_down ? scene.code.call<meter_level>(state.charge) : 0;
  for (int level = 1; level <= levels; ++level) {
    const bool reached = level <= charged;
    const Rect cell = {324.0 + 18 * level, 26.0 - 3 * level, 14, 2.0 + 3 * level};
    canvas.fill_rect(cell, reached ? ui::Ink("level") : ui::Ink(Tone::line), 1);
  }
  if (canvas.shows("boss") || living_boss(state) != nullptr) draw_boss_bar(scene, canvas);
}

void draw_warning(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  const int until_boss = scene.code.call<ticks_to_boss>(state.stage_tick);
  if (state.mode == Mode::playing && until_boss > 0 && until_boss < warning_ticks) {
    for (int stripe = 0; stripe < 20; ++stripe) {
      const double x = 32.0 * stripe + (canvas.reduced_motion() ? 8 : until_boss % 16);
      canvas.fill_rect({x, 196, 16, 5}, Tone::bad, 0.7);
      canvas.fill_rect({world_width - 16 - x, 279, 16, 5}, Tone::bad, 0.7);
    }
    canvas.text(whole_world.centre(), canvas.tr("hud.warning"), Tone::bad, Side::centre,
                TextSize::huge);
  }
}

}  // namespace

void draw(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  const bool title = state.mode == Mode::title;
  if (canvas.role() == Canvas::Role::ghost) {
    if (!title) draw_actors(scene, canvas);
    return;
  }
  canvas.steer_by({scene.settings.ship_speed});
  const bool thumbnail = canvas.role() == Canvas::Role::thumbnail;
  if (thumbnail) canvas.look_at({30, 100, 610, 280});
  draw_background(scene, canvas);
  (title ? draw_title : draw_actors)(scene, canvas);
  if (thumbnail) return;
  canvas.shade_outside(whole_world, 1);
  if (title) return;
  draw_scoreboard(scene, canvas);
  draw_x_ray(scene, canvas);
  draw_warning(scene, canvas);
  if (state.mode != Mode::playing && state.mode_ticks > 30) {
    draw_ending(scene, canvas);
  } else if (canvas.paused()) {
    draw_pause_frame(canvas);
  }
}

}  // namespace shmup::game
