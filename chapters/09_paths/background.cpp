// Chapter 9's parallax: the layers as the player sees them, and why depth divides their speed.
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "chapters/09_paths/chapter.h"
#include "common/math/random.h"
#include "common/math/world.h"
#include "common/ui/canvas.h"

namespace shmup::paths {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

// Farthest first. Things leave the strip on the left and come back on its right.
void draw_layers(const Scene& scene, Canvas& canvas, Rect strip) {
  const auto place = [&](double home_x, double share_down, double depth) {
    return Vec2{strip.x + scene.code.call<parallax_x>(home_x, scene.state.scroll, depth, strip.w),
                strip.y + strip.h * share_down};
  };
  Random random{9};
  for (const double depth : {24.0, 16.0, 10.0}) {
    for (int star = 0; star < 30; ++star) {
      const double home_x = random.real(0, strip.w);
      canvas.dot(place(home_x, random.real(0, 1), depth), Tone::text, 0.6 + 8 / depth, 7 / depth);
    }
  }
  canvas.sprite("planet", 0, place(planet_home_x, 0.4, scene.settings.depth), {.scale = 1.25});
  for (int rock = 0; rock < 6; ++rock) {
    const Vec2 at = place(strip.w * (rock + random.real(0, 0.6)) / 6, random.real(0.8, 0.88), 1);
    canvas.sprite("rock", rock % 3, at, {.scale = 1.5});
  }
}

// Seen from above, the line of sight makes two triangles of the same shape.
void draw_sight_lines(const Scene& scene, Canvas& canvas) {
  constexpr double per_depth = 56;
  constexpr double travel = 92;
  const double depth = scene.settings.depth;
  const Vec2 eye = {40, 312};
  const Vec2 screen = eye + Vec2{per_depth, 0};
  const Vec2 planet = eye + Vec2{per_depth * depth, 0};
  const Vec2 seen = screen - Vec2{0, travel / depth};
  const Vec2 gone = planet - Vec2{0, travel};
  canvas.label({-16, 208}, canvas.tr("label.from_above"), Tone::muted, Side::right);
  canvas.fill_polygon(std::array{eye, gone, planet}, "scroll", 0.1);
  canvas.line(eye, gone, {Tone::muted, 1, true});
  canvas.line(screen, screen - Vec2{0, travel}, {Tone::text, 1.5});
  canvas.label(screen + Vec2{0, 2}, canvas.tr("label.screen"), Tone::text, Side::below);
  canvas.measure(eye, planet, {"depth"});
  for (int whole = 2; whole < depth; ++whole)
    canvas.dot(eye + Vec2{per_depth * whole, 0}, "depth", 3);
  canvas.arrow(planet, gone, {"scroll", 3});
  canvas.line(screen, seen, {"planet_x", 6});
  canvas.dot(eye, Tone::text, 5);
  canvas.label(eye, canvas.tr("label.eye"), Tone::text, Side::left);
  canvas.label(seen, canvas.value_text("planet_speed", 2), "planet_x", Side::above);
  canvas.label((planet + gone) / 2, canvas.value_text("scroll_speed"), "scroll", Side::right);
  canvas.label(planet + Vec2{4, 0}, canvas.tr("label.depth", {canvas.value_text("depth", 2)}),
               "depth", Side::right);
  canvas.handle(
      "depth", planet, "depth",
      [eye](Vec2 to) -> std::vector<sim::Assignment> {
        return {{"depth", (to.x - eye.x) / per_depth}};
      },
      per_depth / 4);
}

}  // namespace

void draw_backdrop(const Scene& scene, Canvas& canvas) {
  if (canvas.role() == Canvas::Role::ghost) return;
  const Rect view = canvas.visible();
  draw_layers(scene, canvas, {view.x - 60, view.y, view.w + 120, view.h});
}

void draw_parallax(const Scene& scene, Canvas& canvas) {
  const bool alone = canvas.role() == Canvas::Role::half;
  const Rect strip = {0, 0, field.w, alone ? 330.0 : 180.0};
  draw_layers(scene, canvas, strip);
  if (canvas.role() == Canvas::Role::ghost) return;
  canvas.sprite("ship", animation::frame_index(ticks_to_ms(scene.state.ticks), 12, 4),
                {140, strip.h * 0.45});
  // The strip is wider than the window, so that nothing is seen to jump.
  canvas.shade_outside({56, 0, strip.w - 112, strip.h});
  if (alone) return;
  const Vec2 mark = {planet_x_of(scene), strip.bottom() + 8};
  canvas.measure({0, mark.y}, {strip.w, mark.y}, {"width", 1.5});
  canvas.dot({planet_home_x, mark.y}, "home_x", 4);
  canvas.line({mark.x, strip.h * 0.4}, mark, {"planet_x", 1, true});
  canvas.dot(mark, "planet_x", 5);
  canvas.label({strip.w - 30, mark.y}, canvas.tr("label.width", {canvas.value_text("width")}),
               "width", Side::below);
  canvas.label({planet_home_x, mark.y}, canvas.tr("home_x") + " " + pretty_number(planet_home_x),
               "home_x", Side::below);
  canvas.label(mark, pretty_number(mark.x, 0), "planet_x", Side::above);
  canvas.label({strip.w, 250}, canvas.tr("label.scroll", {canvas.value_text("scroll")}), "scroll",
               Side::left);
  draw_sight_lines(scene, canvas);
}

}  // namespace shmup::paths
