// Chapter 4's diagram: the ship, one enemy, and the triangle between their centres.
#include "chapters/04_circle_hits/view.h"

#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "chapters/04_circle_hits/view_fit.h"
#include "common/math/world.h"
#include "common/ui/plots.h"

namespace shmup::circle_hits {
namespace {

bool has_room_for_areas(const Scene& scene, const Canvas& canvas) {
  return canvas.role() == Canvas::Role::full && scene.settings.close_up == 0;
}

void aim_camera(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  if (settings.close_up > 0) {
    canvas.look_at(
        Rect::around({settings.view_x, settings.view_y}, Vec2{1.5, 1} * settings.close_up));
  } else if (canvas.role() == Canvas::Role::thumbnail) {
    canvas.look_at(Rect::around({160, 195}, {430, 210}));
  } else if (settings.layout == Layout::boss) {
    canvas.look_at(Rect::around({230, 175}, {380, 290}));
  } else if (canvas.role() == Canvas::Role::half) {
    canvas.look_at(Rect::around({160, 220}, {440, 280}));
  } else if (canvas.shows("pythagoras")) {
    canvas.look_at(Rect::around({220, 195}, {480, 350}));
  } else if (canvas.shows("squares")) {
    canvas.look_at(Rect::around({385, 205}, {620, 290}));
  } else {
    canvas.look_at(Rect::around({160, 220}, {540, 260}));
  }
}

// Drags land on a grid, so that round numbers and exact touches are easy to reach.
double drag_step(const Scene& scene) {
  const double height = scene.settings.close_up;
  return height == 0 || height > 200 ? 5 : height > 20 ? 1 : 0.5;
}

// Hatching over every place where the test in use would call the enemy's centre a hit. It asks the
// test itself, so a bug or the learner's formula shows its true shape.
std::vector<Rect> hit_zone(const Scene& scene, const Canvas& canvas) {
  std::vector<Rect> stripes;
  const Circle ship = our_circle(scene);
  const Rect view = canvas.visible();
  // Every call of a version is slow.
  const double step = std::max(canvas.pixels(7), view.w / (scene.code.has_versions() ? 60 : 90));
  const auto hits = [&](double x, double y) {
    return scene.code.call<touches>(ship, Circle{x, y, scene.settings.enemy_radius});
  };
  const auto edge_before = [&](double x, double y, bool inside) {
    for (const double part : {0.5, 0.25, 0.125}) {
      if (hits(x - step * part, y) == inside) x -= step * part;
    }
    return x;
  };
  const int rows = static_cast<int>(view.h / step) + 1;
  const int columns = static_cast<int>(view.w / step) + 1;
  for (int row = 0; row <= rows; ++row) {
    const double y = (std::floor(view.y / step) + row) * step;
    bool inside = false;
    double from = 0;
    for (int column = 0; column <= columns + 1; ++column) {
      const double x = view.x + column * step;
      if ((column <= columns && hits(x, y)) == inside) continue;
      inside = !inside;
      const double edge = edge_before(x, y, inside);
      if (!inside) stripes.push_back({from, y, edge - from, canvas.pixels(2)});
      from = edge;
    }
  }
  return stripes;
}

void draw_hit_zone(const Scene& scene, Canvas& canvas) {
  for (const Rect stripe : scene.together([&] { return hit_zone(scene, canvas); })) {
    canvas.fill_rect(stripe, Tone::good, 0.3);
  }
  canvas.circle(centre_of(our_circle(scene)), reach_of(scene), {"reach", 1.5, true});
}

void draw_sprites(const Scene& scene, Canvas& canvas) {
  const Pair& pair = scene.pair;
  const int cell = animation::frame_index(ticks_to_ms(scene.state.ticks), 8, 4);
  // In a close-up a picture at its true size would hide everything.
  const bool shrunk = scene.settings.close_up > 0;
  const double ship_size = shrunk ? 1.3 * our_circle(scene).r : pair.ours.size;
  const double enemy_size = shrunk ? 1.3 * enemy_circle(scene).r : pair.enemy.size;
  const double alpha = canvas.shows("pythagoras") ? 0.45 : canvas.shows("triangle") ? 0.7 : 1;
  if (scene.settings.layout == Layout::boss) {
    canvas.sprite("boss", cell % 2, box_of(pair.enemy).centre(), {enemy_size / 80, 180, 0.8});
  } else {
    canvas.sprite("drone", cell, box_of(pair.enemy).centre(), {enemy_size / 24, 0, alpha});
  }
  canvas.sprite("ship", cell, box_of(pair.ours).centre(), {ship_size / 24, 0, alpha});
}

void draw_circle(Canvas& canvas, Circle circle, const char* ink, bool hit) {
  canvas.fill_circle(centre_of(circle), circle.r, ink, hit ? 0.26 : 0.08);
  canvas.circle(centre_of(circle), circle.r, {ink, hit ? 3.5 : 2});
}

// Each radius is drawn on the side away from the other circle, clear of the triangle.
void draw_radius(Canvas& canvas, Circle circle, const char* key, const char* symbol, double side) {
  const Vec2 rim = {circle.x + side * circle.r, circle.y};
  canvas.line(centre_of(circle), rim, {key, 1.5});
  draw_radius_handle(canvas, circle, key, side);
  if (canvas.role() != Canvas::Role::full) return;
  if (canvas.shows("squares") || canvas.shows("corners")) return;
  canvas.label(rim + Vec2{side * canvas.pixels(4), 0}, named_value(symbol, circle.r), key,
               side < 0 ? Side::left : Side::right);
}

void draw_side_labels(const Scene& scene, Canvas& canvas) {
  const Circle a = our_circle(scene);
  const Circle b = enemy_circle(scene);
  const Vec2 middle = (centre_of(a) + centre_of(b)) / 2;
  const double drop = b.y > a.y ? 1 : -1;
  if (canvas.shows("triangle")) {
    canvas.label({middle.x, a.y}, named_value("dx", b.x - a.x), "dx",
                 drop > 0 ? Side::above : Side::below);
    canvas.label({b.x, middle.y}, named_value("dy", b.y - a.y), "dy",
                 b.x < a.x ? Side::left : Side::right);
  }
  if (canvas.shows("bars")) return;
  canvas.label(middle + Vec2{0, drop * canvas.pixels(10)},
               named_value(canvas.tr("label.distance"), scene.code.call<distance_between>(a, b)),
               "distance", b.x < a.x ? Side::right : Side::left);
}

void draw_corners(const Scene& scene, Canvas& canvas) {
  for (const Body& body : {scene.pair.ours, scene.pair.enemy}) {
    canvas.rect(box_of(body), {"picture_size", 1, true, 0.8});
    canvas.dot(box_of(body).top_left(), "corner", 5);
  }
  if (canvas.role() != Canvas::Role::full) return;
  const Rect box = box_of(scene.pair.enemy);
  const Circle enemy = enemy_circle(scene);
  canvas.arrow(box.top_left(), {enemy.x, box.y}, {"picture_size", 2.5});
  canvas.arrow({enemy.x, box.y}, centre_of(enemy), {"picture_size", 2.5});
  const Vec2 below = {0, canvas.pixels(10)};
  canvas.measure(Vec2{box.x, box.bottom()} + below, box.bottom_right() + below, {"picture_size"});
  canvas.label(Vec2{enemy.x, box.bottom()} + below, named_value(canvas.tr("label.size"), box.w),
               "picture_size", Side::below);
  canvas.label(box.top_left(), named_value(canvas.tr("label.corner"), box.x), "corner", Side::left);
  canvas.label({(box.x + enemy.x) / 2, box.y}, "+ " + pretty_number(enemy.x - box.x),
               "picture_size");
  canvas.label(centre_of(enemy), named_value("x₁", enemy.x), "x1", Side::below);
}

void draw_drag_handles(const Scene& scene, Canvas& canvas) {
  const double step = drag_step(scene);
  const auto snap = [step](double value) { return std::round(value / step) * step; };
  const auto grip = [&](const Body& body, double radius) {
    // A huge circle must not take the other one's clicks.
    const double usual = std::max(body.size, std::min(2 * radius, 100.0));
    const double size = scene.settings.close_up > 0 ? 1.5 * radius : usual;
    return Rect::around(box_of(body).centre(), {size, size});
  };
  const Rect enemy = grip(scene.pair.enemy, scene.settings.enemy_radius);
  const Rect ship = grip(scene.pair.ours, scene.settings.ship_radius);
  canvas.draggable(
      "enemy", enemy.centre(), enemy,
      [snap](Vec2 to) -> Changes {
        return {{"drifting", 0}, {"enemy_x", snap(to.x)}, {"enemy_y", snap(to.y)}};
      },
      step);
  canvas.draggable(
      "ship", ship.centre(), ship,
      [snap](Vec2 to) -> Changes {
        return {{"ship_x", snap(to.x)}, {"ship_y", snap(to.y)}};
      },
      step);
}

void draw_verdict(Canvas& canvas, bool hit) {
  if (canvas.role() == Canvas::Role::thumbnail) return;
  const Rect view = canvas.visible();
  const Vec2 at = {view.x + canvas.pixels(22), view.bottom() - canvas.pixels(22)};
  canvas.lamp(at, hit, 11);
  canvas.text(at + Vec2{canvas.pixels(12), 0}, canvas.tr(hit ? "label.hit" : "label.miss"),
              hit ? Tone::good : Tone::muted, Side::right, ui::TextSize::large);
}

void draw_circles(const Scene& scene, Canvas& canvas) {
  const Circle ship = our_circle(scene);
  const Circle enemy = enemy_circle(scene);
  const bool hit = pair_hits(scene);
  const double outwards = enemy.x < ship.x ? -1 : 1;
  draw_circle(canvas, ship, "r0", hit);
  draw_circle(canvas, enemy, "r1", hit);
  draw_radius(canvas, ship, "ship_radius", "r₀", -outwards);
  draw_radius(canvas, enemy, "enemy_radius", "r₁", outwards);
  draw_verdict(canvas, hit);
}

void draw_diagram(const Scene& scene, Canvas& canvas) {
  const bool roomy = has_room_for_areas(scene, canvas);
  const bool close = scene.settings.close_up > 0;
  const bool pythagoras = roomy && canvas.shows("pythagoras");
  const bool corners = canvas.shows("corners");
  canvas.grid(close && scene.settings.close_up < 40 ? 1 : 20);
  if (pythagoras) draw_squares_on_sides(scene, canvas);
  if (roomy && canvas.shows("squares")) draw_two_squares(scene, canvas, {400, 290});
  if (roomy && canvas.shows("bars")) draw_length_bars(scene, canvas, {160, 312});
  draw_sprites(scene, canvas);
  if (canvas.shows("zone") || (canvas.role() == Canvas::Role::half && !corners)) {
    draw_hit_zone(scene, canvas);
  }
  if (!pythagoras) draw_circles(scene, canvas);
  if (corners) {
    draw_corners(scene, canvas);
  } else {
    draw_triangle(scene, canvas, 3);
    if (canvas.role() == Canvas::Role::full && !pythagoras) draw_side_labels(scene, canvas);
  }
  canvas.dot(centre_of(our_circle(scene)), "x0");
  canvas.dot(centre_of(enemy_circle(scene)), "x1");
  draw_drag_handles(scene, canvas);
}

}  // namespace

std::string named_value(const std::string& symbol, double value) {
  return symbol + " = " + pretty_number(value, std::abs(value) < 10 ? 3 : 1);
}

void draw_radius_handle(Canvas& canvas, Circle circle, const char* key, double side) {
  const Vec2 rim = {circle.x + side * circle.r, circle.y};
  canvas.handle(key, rim, key, [circle, key](Vec2 to) -> Changes {
    return {{key, std::hypot(to.x - circle.x, to.y - circle.y)}};
  });
}

void draw_triangle(const Scene& scene, Canvas& canvas, double width) {
  const Vec2 from = centre_of(our_circle(scene));
  const Vec2 to = centre_of(enemy_circle(scene));
  const Vec2 bend = {to.x, from.y};
  if (canvas.shows("triangle")) {
    const double mark = canvas.pixels(10);
    if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 1.5 * mark) {
      const Vec2 back = {std::copysign(mark, from.x - to.x), 0};
      const Vec2 along = {0, std::copysign(mark, to.y - from.y)};
      canvas.polyline(std::array{bend + back, bend + back + along, bend + along}, {Tone::muted, 1});
    }
    canvas.line(from, bend, {"dx", width});
    canvas.line(bend, to, {"dy", width});
  }
  canvas.line(from, to, {"distance", width * 2 / 3, true});
}

void draw(const Scene& scene, Canvas& canvas) {
  canvas.steer_by({.longer_diagonals = true});
  if (canvas.shows("fit")) {
    draw_fit(
        canvas,
        {.enemy_sheet = "drone", .radius = {scene.settings.fit_r, "fit_r"}, .code = scene.code});
  } else if (scene.settings.layout == Layout::game) {
    draw_game(scene, canvas);
  } else if (canvas.role() == Canvas::Role::ghost) {
    for (const Circle circle : {our_circle(scene), enemy_circle(scene)}) {
      canvas.circle(centre_of(circle), circle.r, {});
    }
  } else {
    aim_camera(scene, canvas);
    draw_diagram(scene, canvas);
  }
}

void plot(const Scene& scene, ui::Plots& plots) {
  if (!plots.shows("time_plot")) return;
  const double reach = reach_of(scene);
  const double usual = scene.settings.close_up > 0 ? scene.settings.close_up : 200;
  const double top = std::max(usual, 1.3 * reach);
  Canvas& canvas = plots.over_time("plot.distance", {0, top, {reach, 0, std::round(usual)}}, 120);
  const std::vector<Vec2> hits = canvas.history("hit");
  double since = hits.front().x;
  for (std::size_t i = 0; i < hits.size(); ++i) {
    if (hits[i].y == 0) {
      since = hits[i].x;
    } else if (i + 1 == hits.size() || hits[i + 1].y == 0) {
      canvas.fill_rect({since, 0, hits[i].x - since, top}, Tone::good, 0.16);
    }
  }
  const Rect view = canvas.visible();
  canvas.line({hits.back().x, reach}, {view.right(), reach}, {"reach", 1, true, 0.6});
  canvas.trace("reach", {"reach"});
  canvas.trace("distance", {"distance"});
  const double distance = scene.code.call<distance_between>(our_circle(scene), enemy_circle(scene));
  canvas.label({view.right(), reach}, canvas.tr("label.reach"), "reach",
               reach < top / 4 ? Side::above : Side::below);
  canvas.label({hits.back().x, std::min(distance, top)}, canvas.tr("label.distance"), "distance",
               Side::right);
}

}  // namespace shmup::circle_hits
