#include "draw.h"

#include <algorithm>
#include <string>

#include "chapters/07_aiming/logic.h"
#include "common/math/world.h"
#include "sprites.h"

namespace tunnelling {

// Ten fast shots at a thin wall, in slow motion. The dots are where they are on each tick.
void draw_volley(const State& state, const Settings& settings) {
  fill_rect(wall_of(settings), faded(blue, 0.5));
  const int now = state.volley_ticks / slow_motion;
  int stopped = 0;
  for (int lane = 0; lane < lanes; ++lane) {
    const Shot& shot = state.shots[lane];
    const int moves = shot.stopped ? std::min(now, shot.moves) : now;
    for (int move = 1; move < moves; ++move) fill_circle(shot_at(settings, lane, move), 2, slate);
    Vec2 at = shot_at(settings, lane, moves);
    if (shot.stopped && now >= shot.moves) {
      if (settings.swept) at.x = settings.wall_x;
      draw_sprite(sprites::spark, 1, at);
      stopped += 1;
    } else if (moves > 0) {
      draw_sprite(sprites::shot, 2, at, {1.5});
    }
    draw_animated(sprites::ship, ticks_to_ms(state.ticks), 12, {muzzle_x - 16, at.y}, {1});
  }
  draw_text("@export.play.stopped@ " + std::to_string(stopped) + " / " + std::to_string(lanes),
            {12, 22}, 20, white);
}

void draw_gates(const State& state, const Settings& settings) {
  for (const Beam& beam : state.beams) {
    fill_rect(beam.box, faded(beam.struck ? red : beam.grazed ? green : blue, 0.6));
  }
  const Ship& ship = state.ship;
  draw_animated(sprites::ship, ticks_to_ms(state.ticks), 12, ship.centre, {1.5});
  draw_circle(ship.centre, settings.ship_radius + settings.margin, faded(cyan, 0.6));
  fill_circle(ship.centre, settings.ship_radius, white);
  draw_text("@export.play.graze@ " + std::to_string(ship.grazed), {12, 22}, 20, green);
  draw_text("@export.play.hits@ " + std::to_string(ship.hits), {12, 50}, 20, red);
  draw_text("@export.play.chain@ " + std::to_string(ship.streak), {12, 78}, 20, yellow);
}

// A circle that goes round the box, and turns red while they touch.
void draw_circle_and_box(const State& state, Rect box) {
  const double radius = 40;
  const Vec2 way = aiming::velocity(1, state.ticks * 0.6 - 40);
  const Vec2 at = box.centre() + Vec2{way.x * (box.w / 2 + 100), way.y * (box.h / 2 + 36)};
  const bool hit = circle_rect_hit(at.x, at.y, radius, box.x, box.y, box.w, box.h);
  fill_circle(at, radius, faded(hit ? red : green, 0.6));
}

// One tick's move, slowed down. It ends where it first enters the box.
void draw_sweep(const State& state, Rect box) {
  const Vec2 from = {110, 305};
  const Vec2 to = {530, 175};
  const double entry = sweep_time(from.x, from.y, to.x, to.y, box.x, box.y, box.w, box.h);
  const double flown = state.ticks % 120 / 120.0;
  draw_line(from, to, slate);
  if (entry >= 0 && flown >= entry) {
    draw_sprite(sprites::spark, 1, from + (to - from) * entry, {3});
  } else {
    draw_sprite(sprites::shot, 2, from + (to - from) * flown,
                {2, aiming::aim_deg(from.x, from.y, to.x, to.y)});
  }
}

void draw(const State& state, const Settings& settings) {
  draw_stars(0);
  if (settings.exhibit == Exhibit::volley) return draw_volley(state, settings);
  if (settings.exhibit == Exhibit::gates) return draw_gates(state, settings);
  const Rect box = {260, 200, 120, 80};
  fill_rect(box, faded(blue, 0.5));
  if (settings.exhibit == Exhibit::circle) draw_circle_and_box(state, box);
  if (settings.exhibit == Exhibit::sweep) draw_sweep(state, box);
}

}  // namespace tunnelling
