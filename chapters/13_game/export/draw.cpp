#include "draw.h"

#include <string>
#include <vector>

#include "common/math/world.h"
#include "sprites.h"

namespace game {

using waves::Mode;

// The further away a thing is, the more slowly it slides by.
void draw_background(int ticks) {
  const double scroll = 2.0 * ticks;
  draw_stars(scroll * 0.6);
  draw_sprite(sprites::planet, 0, {paths::parallax_x(620, scroll, 22, 900) - 130, 130});
  for (int rock = 0; rock < 7; ++rock) {
    const double depth = rock < 4 ? 3 : 1.6;
    const double x = paths::parallax_x(rock * 337, scroll, depth, 780) - 70;
    draw_sprite(sprites::rock, rock % 3, {x, 30.0 + rock * 271 % 430},
                {1.9 / depth, ticks * 0.2 + rock * 50, 0.45});
  }
  for (int streak = 0; streak < 12; ++streak) {
    const double depth = 0.2 + 0.07 * (streak % 4);
    const double x = paths::parallax_x(streak * 419, scroll, depth, 1100) - 80;
    fill_rect({x, 44.0 + streak * 173 % 425, 14 / depth, 1}, faded(blue, 0.2));
  }
}

// The boss's sprite has two cells for each phase.
void draw_boss(Vec2 at, int phase, long long t_ms, Pose pose) {
  draw_sprite(sprites::boss, (phase - 1) * 2 + animation::frame_index(t_ms, 3, 2), at, pose);
}

void draw_enemy(const State& state, const Enemy& enemy) {
  const long long t_ms = ticks_to_ms(state.ticks);
  const double alpha = enemy.flash > 0 ? 0.6 : 1;
  const auto flying_left = [&](double scale) { return Pose{scale, 0, alpha, true}; };
  switch (enemy.kind) {
    case Kind::moth:
      return draw_animated(sprites::moth, t_ms, 8, enemy.at, flying_left(1.5));
    case Kind::drone:
      return draw_animated(sprites::drone, t_ms, 8, enemy.at, flying_left(1.5));
    case Kind::raider:
      return draw_animated(sprites::raider, t_ms, 8, enemy.at, flying_left(1.5));
    case Kind::dart:
      return draw_animated(sprites::dart, t_ms, 12, enemy.at, {1.5, enemy.heading_deg, alpha});
    case Kind::spinner:
      return draw_animated(sprites::spinner, t_ms, 20, enemy.at, flying_left(2.2));
    case Kind::turret:
      return draw_animated(sprites::turret, t_ms, 8, enemy.at, flying_left(1.75));
    case Kind::boss:
      return draw_boss(enemy.at, state.phase, t_ms, {2, 0, enemy.flash > 0 ? 0.85 : 1});
  }
}

void draw_ship(const State& state) {
  const bool playing = state.mode == Mode::playing;
  const bool safe = playing && !waves::can_be_hurt(state.player.safe_left);
  draw_animated(sprites::ship, ticks_to_ms(state.ticks), 16, state.ship, {1.5, 0, safe ? 0.45 : 1});
  if (!playing) return;
  if (safe) draw_arc(state.ship, 26, -90, -90 + 2.4 * state.player.safe_left, blue);
  const int level = meter_level(state.charge);
  if (level > 1) {
    const Vec2 nose = state.ship + Vec2{24, 0};
    fill_circle(nose, 2.5 * level, faded(yellow, 0.3));
    fill_circle(nose, 1.1 * level, white);
  }
  // The only part of the ship that can be hit.
  fill_circle(state.ship, 4, night);
  fill_circle(state.ship, 2.5, white);
}

void draw_blast(const Blast& blast, int ticks) {
  const int age = ticks - blast.start_tick;
  if (blast.size == 0) return draw_once(sprites::spark, ticks_to_ms(age), 20, blast.at, {1.5});
  draw_once(sprites::explosion, ticks_to_ms(age), 18, blast.at, {blast.size});

  // A shock wave and its embers spread out as they fade.
  const double left = 1 - age / 22.0;
  if (left <= 0) return;
  const double radius = blast.size * 28 * (1 - left * left);
  draw_circle(blast.at, radius, faded(orange, 0.6 * left));
  for (int ember = 0; ember < 7; ++ember) {
    const Vec2 out = aiming::velocity(radius, blast.start_tick * 37.0 + ember * 137.5);
    draw_line(blast.at + out, blast.at + out * (1 + 0.25 * left), faded(yellow, left));
  }
}

void draw_actors(const State& state) {
  if (state.finale_left > 20) {
    draw_sprite(sprites::boss, 4, state.wreck, {2, 0, state.finale_left / 150.0});
  }
  for (const Enemy& enemy : state.enemies) {
    if (enemy.in_use) draw_enemy(state, enemy);
  }
  for (const Shot& shot : state.shots) {
    if (shot.in_use) draw_sprite(sprites::shot, shot.power - 1, {shot.x, shot.y}, {1.8});
  }
  if (state.mode != Mode::game_over) draw_ship(state);
  for (const Blast& blast : state.blasts) draw_blast(blast, state.ticks);
  // Bullets go on top: nothing may hide what can kill.
  for (const Bullet& bullet : state.bullets) {
    if (bullet.in_use) draw_sprite(sprites::bullet, bullet.colour, bullet.at, {1.5});
  }
}

void draw_boss_bar(int life, int full_life) {
  const Rect bar = {190, 44, 400, 9};
  fill_rect(bar, navy);
  fill_rect({bar.x, bar.y, bar.w * life / full_life, bar.h}, green);
  draw_rect(bar, blue);
  for (const int third : {1, 2}) {
    fill_rect({bar.x + bar.w * third / 3 - 1, bar.y - 3, 2, bar.h + 6}, orange);
  }
}

void draw_scoreboard(const State& state, const Settings& settings) {
  draw_text(std::to_string(state.player.score), {12, 20}, 22, white);
  draw_text("@export.play.graze@ " + std::to_string(state.grazes), {190, 20}, 13, cyan);
  const int chain = waves::kill_points(1, state.player.chain, 4);
  if (chain > 1) draw_text("@export.play.chain@ ×" + std::to_string(chain), {12, 46}, 13, green);
  for (int life = 0; life < settings.lives; ++life) {
    draw_sprite(sprites::heart, life < state.player.lives ? 0 : 1, {622.0 - 19 * life, 20});
  }
  for (int level = 1; level <= levels; ++level) {
    const bool reached = state.charge.is_down && level <= meter_level(state.charge);
    fill_rect({324.0 + 18 * level, 26.0 - 3 * level, 14, 2.0 + 3 * level},
              reached ? yellow : slate);
  }
  for (const Enemy& enemy : state.enemies) {
    if (enemy.in_use && enemy.kind == Kind::boss) draw_boss_bar(enemy.life, settings.full_life);
  }
}

// A box with a headline and a few lines, of which the last says what to press.
void draw_card(const std::string& headline, Colour colour, const std::vector<std::string>& lines) {
  const Rect card = Rect::around({320, 240}, {340, 76 + 22.0 * lines.size()});
  fill_rect(card, navy);
  draw_rect(card, colour);
  draw_text(headline, {320, card.y + 32}, 30, colour, Align::centre);
  double y = card.y + 72;
  for (const std::string& line : lines) {
    draw_text(line, {320, y}, 13, line == lines.back() ? blue : white, Align::centre);
    y += 22;
  }
}

void draw_title(int ticks) {
  draw_boss({565, zigzag::zigzag_y(250, 14, ticks)}, 1, ticks_to_ms(ticks), {1.75});
  for (int moth = 0; moth < 7; ++moth) {
    const double x = paths::parallax_x(moth * 50, ticks, 0.6, 760) - 60;
    draw_animated(sprites::moth, ticks_to_ms(ticks), 8, {x, zigzag::zigzag_y(432, 22, x * 2)},
                  {.scale = 1.5, .leftward = true});
  }
  draw_card("@title@", blue,
            {"@card.move@", "@card.fire@", "@card.core@", "@card.penalty@", "@card.start@"});
}

// For three seconds before a boss arrives.
void draw_warning(int stage_tick) {
  const int until_boss = ticks_to_boss(stage_tick);
  if (until_boss <= 0 || until_boss >= 180) return;
  for (int stripe = 0; stripe < 20; ++stripe) {
    const double x = 32.0 * stripe + until_boss % 16;
    fill_rect({x, 196, 16, 5}, faded(red, 0.7));
    fill_rect({world_width - 16 - x, 279, 16, 5}, faded(red, 0.7));
  }
  draw_text("@hud.warning@", {320, 240}, 36, red, Align::centre);
}

void draw_ending(const State& state) {
  const std::vector<std::string> lines = {
      "@export.play.score@ " + std::to_string(state.player.score), "@card.again@"};
  if (state.mode == Mode::victory) draw_card("@card.victory@", green, lines);
  if (state.mode == Mode::game_over) draw_card("@card.game_over@", red, lines);
}

// What is drawn later covers what was drawn earlier.
void draw(const State& state, const Settings& settings) {
  draw_background(state.ticks);
  draw_actors(state);
  if (state.mode == Mode::title) return draw_title(state.ticks);
  draw_scoreboard(state, settings);
  if (state.mode == Mode::playing) draw_warning(state.stage_tick);
  if (state.mode_ticks > 30) draw_ending(state);
}

}  // namespace game
