// The two moving scenes: a ship among gates, and a volley of shots at a thin wall.
#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "chapters/10_tunnelling/view.h"
#include "common/math/world.h"

namespace shmup::tunnelling {
namespace {

void draw_beam(const Beam& beam, Canvas& canvas) {
  const ui::Ink ink = beam.struck ? ui::Ink(Tone::bad) : ui::Ink("box");
  canvas.fill_rect(beam.box, ink, 0.3);
  canvas.rect(beam.box, {ink});
  const double tip = beam.box.y < 0 ? beam.box.bottom() - 14 : beam.box.y + 14;
  const Vec2 mark = {beam.box.centre().x, tip};
  if (beam.struck) {
    canvas.lamp(mark, false);
  } else if (beam.grazed) {
    canvas.sprite("spark", 1, mark, {1.5});
  }
}

void draw_ship(const Scene& scene, Canvas& canvas) {
  const Subject s = subject_of(scene);
  const double margin = scene.settings.margin;
  const bool hit = s.hit(scene.code);
  const bool grazing = scene.code.call<grazes>(s.centre.x, s.centre.y, s.radius, margin, s.box.x,
                                               s.box.y, s.box.w, s.box.h);
  const double outer = s.radius + margin;
  if (grazing) canvas.fill_circle(s.centre, outer, "margin", 0.2);
  canvas.sprite("ship", animation::frame_index(ticks_to_ms(scene.state.ticks), 12, 4), s.centre);
  canvas.circle(s.centre, outer, {"margin", 1.5, !grazing});
  canvas.fill_circle(s.centre, s.radius + canvas.pixels(2), Tone::scene, 0.55);
  canvas.fill_circle(s.centre, s.radius, "r", s.radius < 8 ? 1 : 0.4);
  canvas.circle(s.centre, s.radius, {"r"});
  if (canvas.role() == Canvas::Role::ghost) return;
  canvas.line(s.centre, s.nearest(scene.code), {Tone::text, 1, true});
  canvas.dot(s.nearest(scene.code), "near_x", 4);
  canvas.handle("margin", s.centre - Vec2{outer, 0}, "margin", [s](Vec2 to) -> Changes {
    return {{"margin", s.centre.x - to.x - s.radius}};
  });
  // A knob would hide so small a hitbox, so the hitbox itself is the grip.
  canvas.draggable("ship_radius", s.centre + Vec2{s.radius, 0},
                   Rect::around(s.centre, Vec2{2, 2} * s.radius), [s](Vec2 to) -> Changes {
                     return {{"ship_radius", to.x - s.centre.x}};
                   });
  if (hit || grazing) {
    canvas.label(s.centre - Vec2{0, outer}, canvas.tr(hit ? "label.struck" : "label.graze"),
                 hit ? ui::Ink(Tone::bad) : ui::Ink("margin"));
  }
}

// The arc of one jump: the shot is never anywhere along it.
void draw_hop(Vec2 from, Vec2 to, ui::Pen pen, Canvas& canvas) {
  std::array<Vec2, 9> points;
  double t = 0;
  for (Vec2& point : points) {
    point = from + (to - from) * t - Vec2{0, 36 * t * (1 - t)};
    t += 0.125;
  }
  canvas.polyline(points, pen);
}

// Where a shot ends: at its last position, or, for the swept test, where it meets the wall.
Vec2 resting_place(const Scene& scene, const Shot& shot) {
  if (!scene.settings.swept) return shot.to;
  const Subject move = {
      .box = scene.code.call<wall_of>(scene.settings), .from = shot.from, .to = shot.to};
  return move.along(move.time(scene.code));
}

void draw_lane(const Scene& scene, int lane, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const Shot& shot = scene.state.shots[static_cast<std::size_t>(lane)];
  const int now = scene.state.volley_ticks / slow_motion;
  const int drawn_moves = shot.stopped ? drawn_count(shot.moves) : most_drawn;
  for (int moves = 1; moves < drawn_moves; ++moves) {
    const Vec2 at = scene.code.call<shot_at>(settings, lane, moves);
    if (at.x > finish_x) break;
    canvas.dot(at, "shot_speed", 3, moves <= now ? 1 : 0.35);
  }
  const Vec2 flying = scene.code.call<shot_at>(settings, lane, now);
  if (shot.stopped) {
    const Vec2 end = resting_place(scene, shot);
    canvas.line(shot.from, end, {"share", 2, !settings.swept});
    canvas.dot(end, "share", 4);
    if (now >= shot.moves) canvas.sprite("spark", 1, end);
  } else {
    draw_hop(shot.from, shot.to, {"shot_speed", 1.5, false, 0.7}, canvas);
  }
  const bool in_flight = now > 0 && flying.x <= finish_x && (!shot.stopped || now < shot.moves);
  if (in_flight) canvas.sprite("shot", 2, flying, {1.5});
  canvas.sprite("ship", 0, {muzzle_x - 16, shot.to.y}, {1});
  canvas.lamp({finish_x + 22, shot.to.y}, shot.stopped, std::min(9.0, 11 / canvas.pixels(1)));
}

void draw_wall(const Scene& scene, Canvas& canvas) {
  const Rect wall = scene.code.call<wall_of>(scene.settings);
  canvas.fill_rect(wall, "w", 0.3);
  canvas.rect(wall, {"w", 1.5});
  canvas.handle(
      "wall_w", wall.bottom_right(), "w",
      [wall](Vec2 to) -> Changes {
        return {{"wall_w", to.x - wall.x}};
      },
      2);
  canvas.draggable(
      "wall", wall.top_left(), wall,
      [](Vec2 to) -> Changes {
        return {{"wall_x", to.x}};
      },
      2);
  canvas.label({wall.x, wall.bottom() + 16}, "w = " + canvas.value_text("w"), "w", Side::left);

  const Vec2 from = {muzzle_x, wall.y - 6};
  const Vec2 to = from + Vec2{scene.settings.shot_speed, 0};
  canvas.measure(from, to, {"shot_speed"});
  canvas.handle(
      "shot_speed", to, "shot_speed",
      [](Vec2 dragged) -> Changes {
        return {{"shot_speed", dragged.x - muzzle_x}};
      },
      5);
  canvas.label((from + to) / 2, canvas.tr("label.jump", {pretty_number(to.x - from.x)}),
               "shot_speed");
}

}  // namespace

void draw_gates(const Scene& scene, Canvas& canvas) {
  const Ship& ship = scene.state.ship;
  const bool full = canvas.role() == Canvas::Role::full;
  canvas.look_at(full ? arena : Rect::around({ship.centre.x + 30, ship.centre.y}, {230, 170}));
  if (canvas.role() != Canvas::Role::ghost) {
    canvas.stars({-0.5 * scene.state.ticks, 0});
    for (const Beam& beam : scene.state.beams) draw_beam(beam, canvas);
  }
  draw_ship(scene, canvas);
  const Rect view = canvas.visible();
  canvas.fill_rect({view.x, view.y, view.w, canvas.pixels(30)}, Tone::scene, 0.85);
  canvas.text(view.top_left() + Vec2{canvas.pixels(6), canvas.pixels(15)},
              canvas.tr(full ? "label.tally" : "label.grazes",
                        {canvas.value_text("graze_count"), canvas.value_text("streak"),
                         canvas.value_text("hits")}),
              Tone::text, Side::right, ui::TextSize::large);
}

void draw_volley(const Scene& scene, Canvas& canvas) {
  const bool small = canvas.role() == Canvas::Role::thumbnail;
  canvas.look_at(small ? Rect{150, 102, 475, 276} : Rect{40, 62, 585, 338});
  if (canvas.role() != Canvas::Role::ghost) draw_wall(scene, canvas);
  for (int lane = 0; lane < lanes; ++lane) draw_lane(scene, lane, canvas);
  canvas.text(
      {finish_x + 38, 84},
      canvas.tr("label.volley", {canvas.value_text("stopped"), canvas.value_text("tunnelled")}),
      Tone::text, Side::left, ui::TextSize::large);
  if (canvas.shows("any_exhibit")) {
    const Shot& shot = scene.state.shots[0];
    canvas.label(shot.from, "x₀", "x0");
    canvas.label(shot.to, "x₁", "x1");
  }
}

}  // namespace shmup::tunnelling
