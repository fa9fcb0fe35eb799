// The diagram of boxes A and B: their edges, the lamps, the shadows and the overlap.
#include <algorithm>
#include <cmath>

#include "chapters/05_rectangle_hits/view.h"

namespace shmup::rectangle_hits {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

constexpr std::array<const char*, 4> far_edges = {"a_right", "a_bottom", "b_right", "b_bottom"};

bool is_close_up(const Staging& settings) {
  return settings.view_h < 100;
}

// Where B's top-left corner may be, if the lamps so far are to be lit.
void shade_lit_zone(Canvas& canvas, Rect a, std::size_t lamps) {
  const Rect view = canvas.visible();
  const Vec2 end = {a.right(), lamps == 1 ? view.bottom() : a.bottom()};
  if (end.x <= view.x || end.y <= view.y) return;
  canvas.fill_rect(Rect::between(view.top_left(), end), Tone::accent, 0.13);
}

// Each lamp stands on one of A's edges, and points to the side where B's matching edge must be.
void draw_lamps(const Scene& scene, Canvas& canvas, const Pair& pair, std::size_t count) {
  const Rect a = pair.a;
  const Rect b = pair.b;
  const Rect view = canvas.visible();
  const std::array<double, 4> fences = {a.right(), a.bottom(), a.x, a.y};
  const std::array<double, 4> edges = {b.x, b.y, b.right(), b.bottom()};
  const std::array<bool, 4> lit = lamps_of(scene.code, pair);
  const bool roomy = canvas.role() == Canvas::Role::full;
  for (std::size_t i = 0; i < count; ++i) {
    const char* ink = lamp_names[i];
    const bool upright = i % 2 == 0;
    const auto across = [&](double at, Rect span, ui::Pen pen) {
      canvas.line(upright ? Vec2{at, span.y} : Vec2{span.x, at},
                  upright ? Vec2{at, span.bottom()} : Vec2{span.right(), at}, pen);
    };
    across(fences[i], view, {ink, 1.2, true, 0.7});
    across(fences[i], a, {i < 2 ? far_edges[i] : ink, 3.5});
    across(edges[i], b, {i < 2 ? ink : far_edges[i], 3.5});
    const Vec2 at = upright ? Vec2{fences[i], view.bottom() - canvas.pixels(20)}
                            : Vec2{view.right() - canvas.pixels(roomy ? 44 : 30), fences[i]};
    const Vec2 inwards = (upright ? Vec2{1, 0} : Vec2{0, 1}) * canvas.pixels(i < 2 ? -1 : 1);
    if (roomy) canvas.arrow(at + inwards * 12, at + inwards * 30, {ink, 2});
    canvas.lamp(at, lit[i], roomy ? 11 : 8);
    const Side side = i == 2 ? Side::left : Side::right;
    canvas.label(at + Vec2{canvas.pixels(i == 2 ? -6 : 6), 0}, std::to_string(i + 1), ink, side);
  }
}

// The shadows on one axis, and the length that they share.
void draw_shadow_pair(const Scene& scene, Canvas& canvas, const Pair& pair, bool on_x) {
  const Rect view = canvas.visible();
  const auto place = [&](double along, double out) {
    return on_x ? Vec2{along, view.bottom() - canvas.pixels(out)}
                : Vec2{view.x + canvas.pixels(out), along};
  };
  const auto start = [on_x](Rect box) { return on_x ? box.x : box.y; };
  const auto end = [on_x](Rect box) { return on_x ? box.right() : box.bottom(); };
  const auto cast = [&](Rect box, const char* ink, double out) {
    const Vec2 from = on_x ? Vec2{box.x, box.bottom()} : box.top_left();
    const Vec2 to = on_x ? box.bottom_right() : Vec2{box.x, box.bottom()};
    canvas.line(from, place(start(box), out), {ink, 1, true, 0.55});
    canvas.line(to, place(end(box), out), {ink, 1, true, 0.55});
    canvas.line(place(start(box), out), place(end(box), out), {ink, 6});
  };
  canvas.line(place(start(view), 14), place(end(view), 14), {Tone::line, 1});
  cast(pair.a, "box_a", 10);
  cast(pair.b, "box_b", 18);

  const Rect overlap = overlap_of(scene.code, pair);
  const double shared = end(overlap) - start(overlap);
  const ui::Ink ink = shared > 0 ? ui::Ink("overlap") : ui::Ink(Tone::muted);
  canvas.measure(place(start(overlap), 30), place(end(overlap), 30), {ink, 2.5});
  const std::string length = canvas.tr("unit.px", {pretty_number(std::abs(shared), 3)});
  canvas.label(place(start(overlap) + shared / 2, 32),
               canvas.tr(shared >= 0 ? "label.overlap" : "label.gap", {length}), ink,
               on_x ? Side::above : Side::right);
}

void draw_sizes_of_a(const Scene& scene, Canvas& canvas, Rect a) {
  const Vec2 up = {0, canvas.pixels(-13)};
  const Vec2 left = {canvas.pixels(-13), 0};
  canvas.measure(a.top_left() + up, Vec2{a.right(), a.y} + up, {"aw"});
  canvas.label(Vec2{a.centre().x, a.y} + up, "aw = " + pretty_number(a.w), "aw");
  canvas.measure(a.top_left() + left, Vec2{a.x, a.bottom()} + left, {"ah"});
  canvas.label(Vec2{a.x, a.centre().y} + left, "ah = " + pretty_number(a.h), "ah", Side::left);
  canvas.dot(a.top_left(), "ax", 5);
  canvas.label(a.top_left() + up + left,
               "(ax, ay) = (" + pretty_number(a.x) + ", " + pretty_number(a.y) + ")", "ax",
               Side::left);
  const Vec2 foot = a.bottom_right() + Vec2{0, canvas.pixels(34)};
  canvas.line({a.right(), a.y}, foot, {"a_right", 2, true});
  canvas.label(foot,
               canvas.tr("label.right", {pretty_number(scene.code.call<right_edge>(a.x, a.w))}),
               "a_right", Side::below);
}

void draw_empty_corners(Canvas& canvas, Rect a) {
  const std::array<Rect, 4> corners = empty_corners(a);
  for (const Rect corner : corners) {
    canvas.fill_rect(corner, Tone::muted, 0.18);
    canvas.rect(corner, {Tone::muted, 1, true});
  }
  canvas.label({corners[2].x, corners[2].bottom()}, canvas.tr("label.empty"), Tone::muted,
               Side::left);
}

// The two numbers that the newest lamp compares.
void draw_compared(Canvas& canvas, const Pair& pair, std::size_t lamps) {
  const Rect a = pair.a;
  const Rect b = pair.b;
  const Rect view = canvas.visible();
  canvas.dot(b.top_left(), "box_b", 5);
  if (lamps == 1) {
    canvas.label({a.right(), view.y + canvas.pixels(18)},
                 "ax + aw = " + pretty_number(a.right(), 3), "lamp1", Side::right);
    canvas.label({b.x, b.centre().y}, "bx = " + pretty_number(b.x, 3), "bx", Side::left);
  } else {
    canvas.label({view.x + canvas.pixels(60), a.bottom()},
                 "ay + ah = " + pretty_number(a.bottom(), 3), "lamp2", Side::below);
    canvas.label({b.centre().x, b.y}, "by = " + pretty_number(b.y, 3), "by");
  }
}

void draw_names(Canvas& canvas, const Pair& pair, bool with_numbers) {
  const auto name = [&](const std::string& letter, Rect box) {
    if (!with_numbers) return letter;
    return letter + " (" + pretty_number(box.x, 3) + ", " + pretty_number(box.y, 3) + ") " +
           pretty_number(box.w, 3) + " × " + pretty_number(box.h, 3);
  };
  if (with_numbers) {
    // Each on the side that faces away from the other.
    const bool a_first = pair.a.x <= pair.b.x;
    canvas.label({a_first ? pair.a.x : pair.a.right(), pair.a.centre().y}, name("A", pair.a),
                 "box_a", a_first ? Side::left : Side::right);
    canvas.label({pair.b.centre().x, pair.b.y}, name("B", pair.b), "box_b");
  } else {
    canvas.label({pair.a.centre().x, pair.a.bottom()}, "A", "box_a", Side::below);
    canvas.label({pair.b.right(), pair.b.centre().y}, "B", "box_b", Side::right);
  }
}

void draw_verdict(const Scene& scene, Canvas& canvas, const Pair& pair, std::size_t lamps) {
  const Rect a = pair.a;
  const Rect b = pair.b;
  const bool said =
      lamps == 2 ? scene.code.call<two_lamps>(a.x, a.y, a.w, a.h, b.x, b.y) : pair.hit;
  const bool right =
      said ==
      (scene.code.has_versions() ? pair.hit : rects_hit(a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h));
  const char* key =
      right ? (said ? "label.hit" : "label.miss") : (said ? "label.false_hit" : "label.false_miss");
  const Tone tone = !right ? Tone::bad : said ? Tone::good : Tone::muted;
  const Rect view = canvas.visible();
  canvas.text({view.right() - canvas.pixels(8), view.y + canvas.pixels(14)}, canvas.tr(key), tone,
              Side::left, ui::TextSize::large);
}

void add_box_handles(Canvas& canvas, const Pair& pair) {
  const Rect a = pair.a;
  const Rect b = pair.b;
  // Any drag stops B where it has drifted to.
  const auto pinned = [b](const sim::Assignment& first, const sim::Assignment& second) -> Changes {
    return {{"bx", b.x}, {"by", b.y}, {"drifting", 0}, first, second};
  };
  canvas.draggable("b", b.top_left(), b, [](Vec2 to) -> Changes {
    return {{"bx", to.x}, {"by", to.y}, {"drifting", 0}};
  });
  canvas.draggable("a", a.top_left(), a, [pinned](Vec2 to) {
    return pinned({"ax", to.x}, {"ay", to.y});
  });
  canvas.handle("b_size", b.bottom_right(), "box_b", [pinned, b](Vec2 to) {
    return pinned({"bw", to.x - b.x}, {"bh", to.y - b.y});
  });
  canvas.handle("a_size", a.bottom_right(), "box_a", [pinned, a](Vec2 to) {
    return pinned({"aw", to.x - a.x}, {"ah", to.y - a.y});
  });
}

}  // namespace

std::size_t lamps_shown(const Canvas& canvas) {
  return canvas.shows("lamps") ? 4 : canvas.shows("lamp2") ? 2 : canvas.shows("lamp1") ? 1 : 0;
}

void draw_two_boxes(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const Pair pair = watched_pair(scene);
  const bool close_up = is_close_up(settings);
  const bool roomy = canvas.role() == Canvas::Role::full;
  const double height = settings.view_h * (canvas.role() == Canvas::Role::thumbnail ? 0.85 : 1);
  canvas.look_at(Rect::around({settings.view_x, settings.view_y}, {1.3 * height, height}));
  canvas.grid(!close_up ? 40 : settings.view_h < 40 ? 1 : 5);

  const std::size_t lamps = lamps_shown(canvas);
  const bool building_up = lamps == 1 || lamps == 2;
  if (building_up) shade_lit_zone(canvas, pair.a, lamps);
  canvas.fill_rect(pair.a, "box_a", close_up ? 0.25 : 0.12);
  if (!close_up) draw_enemy_picture(canvas, pair.a, scene.state.ticks);
  canvas.fill_rect(pair.b, "box_b", close_up ? 0.25 : 0.12);
  if (!close_up) draw_bullet_picture(canvas, pair.b);
  const Rect overlap = overlap_of(scene.code, pair);
  if (overlap.w > 0 && overlap.h > 0) canvas.fill_rect(overlap, "overlap", 0.45);
  canvas.rect(pair.a, {"box_a"});
  canvas.rect(pair.b, {"box_b"});
  if (canvas.role() == Canvas::Role::ghost) return;

  draw_lamps(scene, canvas, pair, lamps);
  if (lamps != 1) draw_verdict(scene, canvas, pair, lamps);
  if (building_up) draw_compared(canvas, pair, lamps);
  if (canvas.shows("sizes") && roomy) draw_sizes_of_a(scene, canvas, pair.a);
  if (canvas.shows("corners") && !close_up) draw_empty_corners(canvas, pair.a);
  if (canvas.shows("shadows")) {
    draw_shadow_pair(scene, canvas, pair, true);
    draw_shadow_pair(scene, canvas, pair, false);
  }
  draw_names(canvas, pair, close_up && roomy);
  add_box_handles(canvas, pair);
}

}  // namespace shmup::rectangle_hits
