// Chapter 9's main picture: the path, the lerps that build it, and the enemies on it.
#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "chapters/09_paths/chapter.h"
#include "common/math/world.h"
#include "common/ui/canvas.h"

namespace shmup::paths {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

std::vector<Vec2> outline(const Scene& scene, double up_to, const course::RunningCode& code) {
  constexpr int pieces = 64;
  return scene.together([&] {
    std::vector<Vec2> points;
    for (int i = 0; i <= pieces; ++i) {
      points.push_back(
          code.call<position_at>(up_to * i / pieces, leader(scene).path, scene.settings.curve));
    }
    return points;
  });
}

// The path, with the part already flown picked out.
void draw_path(const Scene& scene, Canvas& canvas) {
  canvas.polyline(outline(scene, 1, scene.code), {Tone::muted, 1.5});
  if (canvas.shows("to_go")) return;
  canvas.polyline(outline(scene, t_of(scene), scene.code), {"t", 3.5});
}

// Where the enemy ought to go, for comparing with the learner's formula.
void draw_target(const Scene& scene, Canvas& canvas) {
  if (scene.code.has_versions()) return;
  canvas.polyline(outline(scene, 1, {}), {Tone::text, 1.5, true});
  const Vec2 wanted = position_at(t_of(scene), leader(scene).path, scene.settings.curve);
  if (distance_between(wanted, leader(scene).position) <= formula::tolerance) return;
  canvas.circle(wanted, canvas.pixels(9), {Tone::text});
  canvas.label(wanted, canvas.tr("label.wanted", {"x = " + pretty_number(wanted.x)}), Tone::text);
}

void draw_quarters(const Scene& scene, Canvas& canvas) {
  for (const double t : {0.25, 0.5, 0.75}) {
    canvas.dot(point_at(scene, t), Tone::muted, 3);
    if (canvas.role() != Canvas::Role::full) continue;
    canvas.text(point_at(scene, t) + Vec2{6, 14}, pretty_number(t), Tone::muted, Side::below,
                ui::TextSize::small);
  }
}

// The points' shadows on the x axis, which are the numbers in the formula.
void draw_ruler(const Scene& scene, Canvas& canvas) {
  const double y = field.bottom() + 22;
  canvas.line({field.x, y}, {field.right(), y}, {Tone::muted, 1});
  const auto shadow = [&](Vec2 point, const char* ink, const std::string& symbol, Side side) {
    canvas.line(point, {point.x, y}, {ink, 1, true, 0.45});
    canvas.dot({point.x, y}, ink, 4);
    canvas.label({point.x, y}, symbol + " = " + pretty_number(point.x, 1), ink, side);
  };
  const Path& path = leader(scene).path;
  shadow(path.a, "a", "a", Side::below);
  shadow(path.b, "b", "b", Side::below);
  if (scene.settings.curve != Curve::line) shadow(path.c, "c", "c", Side::below);
  if (scene.settings.curve == Curve::cubic) shadow(path.d, "d", "d", Side::below);
  shadow(leader(scene).position, "enemy_x", "x", Side::above);
}

// Each round of lerps leaves one point fewer, until only the enemy is left.
void draw_scaffold(const Scene& scene, Canvas& canvas) {
  const Path& path = leader(scene).path;
  const double t = t_of(scene);
  const bool cubic = scene.settings.curve == Curve::cubic;
  if (scene.settings.curve == Curve::line) return;
  canvas.line(path.a, path.c, {"c", 1.5, false, 0.6});
  canvas.line(cubic ? path.d : path.c, path.b, {cubic ? "d" : "c", 1.5, false, 0.6});
  if (!canvas.shows("lerps")) return;
  Vec2 p = scene.code.call<mix_points>(path.a, path.c, t);
  Vec2 q = scene.code.call<mix_points>(cubic ? path.d : path.c, path.b, t);
  if (cubic) {
    const std::array<Vec2, 3> first_round = {p, scene.code.call<mix_points>(path.c, path.d, t), q};
    canvas.line(path.c, path.d, {Tone::muted, 1, true, 0.6});
    canvas.polyline(first_round, {Tone::muted, 1.2});
    for (const Vec2 point : first_round) canvas.dot(point, Tone::muted, 3.5);
    p = scene.code.call<mix_points>(first_round[0], first_round[1], t);
    q = scene.code.call<mix_points>(first_round[1], first_round[2], t);
  }
  canvas.line(p, q, {Tone::text, 1.5, false, 0.8});
  canvas.dot(p, "p", 5.5);
  canvas.dot(q, "q", 5.5);
  if (cubic) return;
  canvas.label(p, "p", "p");
  canvas.label(q, "q", "q");
}

void draw_hoops(const Scene& scene, Canvas& canvas) {
  for (const Vec2 hoop : hoops_of(scene)) {
    const bool threaded = miss_of(scene, hoop) < hoop_radius;
    canvas.circle(hoop, hoop_radius + 3, {threaded ? Tone::good : Tone::text, 3});
    if (threaded) canvas.lamp(hoop + Vec2{20, 20}, true, 7);
  }
}

void draw_point_handles(const Scene& scene, Canvas& canvas) {
  const auto point = [&](const char* name, Vec2 at) {
    canvas.dot(at, name, 5);
    canvas.handle(
        name, at, name,
        [key = std::string(name)](Vec2 to) -> Changes {
          return {{key + "_x", to.x}, {key + "_y", to.y}};
        },
        4);
    canvas.label(at, name, name, at.x < field.centre().x ? Side::left : Side::right);
  };
  const Path& path = leader(scene).path;
  point("a", path.a);
  point("b", path.b);
  if (scene.settings.curve != Curve::line) point("c", path.c);
  if (scene.settings.curve == Curve::cubic) point("d", path.d);
}

// Dragging the enemy stops the clock at the moment when it passes nearest to the mouse.
void draw_enemy_handle(const Scene& scene, Canvas& canvas) {
  const std::vector<Vec2> stops = scene.together([&] {
    std::vector<Vec2> points;
    for (int percent = 0; percent <= 100; ++percent) {
      points.push_back(
          point_at(scene, scene.code.call<eased>(percent / 100.0, scene.settings.easing)));
    }
    return points;
  });
  const Vec2 at = leader(scene).position;
  canvas.draggable(
      "enemy", at, Rect::around(at, {44, 44}),
      [stops](Vec2 to) -> Changes {
        const auto nearest = std::min_element(stops.begin(), stops.end(), [to](Vec2 l, Vec2 r) {
          return distance_between(l, to) < distance_between(r, to);
        });
        return {{"by_hand", 1}, {"hand_u", static_cast<double>(nearest - stops.begin()) / 100}};
      },
      6);
}

void draw_enemies(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const int cell = animation::frame_index(ticks_to_ms(scene.state.ticks), 10, 2);
  const double scale = canvas.role() == Canvas::Role::full ? 2.25 : 3;
  for (auto i = static_cast<std::size_t>(settings.by_hand ? 1 : settings.enemies); i-- > 0;) {
    const Enemy& enemy = scene.state.enemies[i];
    if (enemy.age < 0) continue;
    const double t = scene.code.call<eased>(time_used(scene, enemy), settings.easing);
    canvas.sprite("dart", cell, enemy.position,
                  {scale, scene.code.call<heading_at>(t, enemy.path, settings.curve)});
  }
}

// A dot for every few ticks of this flight: wide apart where it was fast.
void draw_footprints(const Scene& scene, Canvas& canvas) {
  const std::vector<Vec2> xs = canvas.history("x");
  const std::vector<Vec2> ys = canvas.history("y");
  const auto age = static_cast<std::size_t>(leader(scene).age);
  for (std::size_t ago = age % 6; ago <= age && ago < xs.size(); ago += 6) {
    const std::size_t i = xs.size() - 1 - ago;
    canvas.dot({xs[i].y, ys[i].y}, "t", 3);
  }
  const Vec2 at = leader(scene).position;
  canvas.label(at + Vec2{0, 22}, canvas.tr("label.to_go", {canvas.value_text("to_go", 2)}),
               at == leader(scene).path.b ? Tone::good : Tone::text, Side::below);
}

void draw_flight(const Scene& scene, Canvas& canvas) {
  if (canvas.role() == Canvas::Role::ghost) {
    canvas.polyline(outline(scene, 1, scene.code), {Tone::text, 2.5, true});
    draw_enemies(scene, canvas);
    return;
  }
  if (canvas.shows("ruler") && canvas.role() == Canvas::Role::full) draw_ruler(scene, canvas);
  draw_scaffold(scene, canvas);
  draw_path(scene, canvas);
  if (canvas.shows("target")) draw_target(scene, canvas);
  if (canvas.shows("quarters")) draw_quarters(scene, canvas);
  if (canvas.shows("hoops") && canvas.role() == Canvas::Role::full) draw_hoops(scene, canvas);
  if (canvas.shows("to_go")) draw_footprints(scene, canvas);
  draw_point_handles(scene, canvas);
  draw_enemies(scene, canvas);
  if (canvas.shows("t")) {
    canvas.label(leader(scene).position - Vec2{0, 16}, "t = " + canvas.value_text("t", 2), "t");
  }
  if (canvas.shows("grab")) draw_enemy_handle(scene, canvas);
}

}  // namespace

void draw(const Scene& scene, Canvas& canvas) {
  const bool thumbnail = canvas.role() == Canvas::Role::thumbnail;
  canvas.look_at(thumbnail ? field.grown(10) : Rect{-20, -10, field.w + 40, field.h + 70});
  if (canvas.shows("parallax")) {
    draw_parallax(scene, canvas);
    return;
  }
  if (canvas.shows("backdrop")) {
    draw_backdrop(scene, canvas);
  } else {
    canvas.grid();
  }
  if (canvas.shows("race")) {
    draw_race(scene, canvas);
  } else {
    draw_flight(scene, canvas);
  }
  if (canvas.shows("clock") && canvas.role() != Canvas::Role::ghost) draw_clock(scene, canvas);
}

}  // namespace shmup::paths
