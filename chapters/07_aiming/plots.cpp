// Chapter 7's plots: each formula over its whole range, with the scene's place on it.
#include "common/ui/plots.h"

#include <algorithm>

#include "chapters/07_aiming/bugs.h"
#include "chapters/07_aiming/chapter.h"

namespace shmup::aiming {
namespace {

using ui::Canvas;
using ui::Tone;

template <class Function>
void draw_curve(Canvas& canvas, double from, double to, ui::Pen pen, Function function) {
  constexpr int pieces = 60;
  std::vector<Vec2> points;
  for (int i = 0; i <= pieces; ++i) {
    const double x = from + (to - from) * i / pieces;
    points.push_back({x, function(x)});
  }
  canvas.polyline(points, pen);
}

ui::Axis whole_turn(const char* name) {
  return {-180, 180, {-180, -90, 0, 90, 180}, name};
}

void plot_parts(const Scene& scene, ui::Plots& plots) {
  const double speed = scene.settings.speed;
  const double angle = scene.settings.angle_deg;
  Canvas& canvas = plots.plot("plot.parts", whole_turn("angle_deg"),
                              {1.2 * speed, -1.2 * speed, {-speed, 0, speed}});
  draw_curve(canvas, -180, 180, {"vx"},
             [&](double at) { return scene.code.call<velocity_x>(speed, at); });
  draw_curve(canvas, -180, 180, {"vy", 2, true},
             [&](double at) { return scene.code.call<velocity_y>(speed, at); });
  canvas.line({angle, -1.2 * speed}, {angle, 1.2 * speed}, {"angle_deg", 1});
  canvas.dot({angle, scene.code.call<velocity_x>(speed, angle)}, "vx", 5);
  canvas.dot({angle, scene.code.call<velocity_y>(speed, angle)}, "vy", 5);
  canvas.label({-50, speed}, "cos", "vx", ui::Side::left);
  canvas.label({-40, -speed}, "sin", "vy", ui::Side::right);
}

void plot_atan(const Scene& scene, ui::Plots& plots) {
  Canvas& canvas = plots.plot("plot.atan", whole_turn("plot.true_angle"), whole_turn(""), 130);
  const auto by_slope = [](double at) {
    return plain_atan::aim_deg(0, 0, velocity_x(1, at), velocity_y(1, at));
  };
  canvas.line({-180, -180}, {180, 180}, {.ink = "aim", .curve = "atan2"});
  for (const auto& [from, to] : {std::pair{-180.0, -90.1}, {-89.9, 89.9}, {90.1, 180.0}}) {
    draw_curve(canvas, from, to, {.ink = Tone::bad, .dashed = true, .curve = "atan"}, by_slope);
  }
  const double aim = intended(scene.code)
                         .call<aim_deg>(scene.settings.from_x, scene.settings.from_y,
                                        scene.state.seen.x, scene.state.seen.y);
  canvas.dot({aim, by_slope(aim)}, Tone::bad, 4);
  canvas.dot({aim, aim}, "aim", 5);
  canvas.label({130, 150}, "atan2", "aim", ui::Side::left);
  canvas.label({130, -80}, "atan", Tone::bad, ui::Side::below);
}

void plot_wrap(const Scene& scene, ui::Plots& plots) {
  Canvas& canvas =
      plots.plot("plot.wrap", {-540, 540, {-360, 0, 360}, "gap_deg"}, {-180, 180, {-180, 0, 180}});
  for (const double middle : {-360, 0, 360}) {
    draw_curve(canvas, middle - 179.9, middle + 179.9, {"shorter"},
               [&](double gap) { return scene.code.call<wrap_deg>(gap); });
  }
  const Turning now = turning(scene);
  canvas.dot({now.gap, now.shorter}, "gap_deg", 5);
}

void plot_limit(const Scene& scene, ui::Plots& plots) {
  const double limit = scene.settings.max_turn_deg;
  const double reach = std::max(6.0, 1.3 * limit);
  Canvas& canvas = plots.over_time("plot.turn", {-reach, reach, {-limit, 0, limit}}, 100);
  const Rect view = canvas.visible();
  for (const double level : {-limit, limit}) {
    canvas.line({view.x, level}, {view.right(), level}, {"max_turn_deg", 1.5, true});
  }
  canvas.trace("turn", {"turn", 2});
}

void plot_misses(const Scene& scene, ui::Plots& plots) {
  const double first = std::max(10.0, miss_after(scene, 1));
  Canvas& canvas = plots.plot("plot.miss", {0.5, 8.5, {1, 2, 3, 4, 5, 6, 7, 8}, "guesses"},
                              {0, 1.3 * first, {0}}, 100);
  for (int count = 1; count <= 8; ++count) {
    const double miss = std::min(miss_after(scene, count), 2 * first);
    const bool chosen = count == scene.settings.guesses;
    canvas.fill_rect({count - 0.3, 0, 0.6, miss}, "miss", chosen ? 1 : 0.35);
    if (chosen) canvas.label({1.0 * count, miss}, canvas.value_text("miss"), "miss");
  }
}

}  // namespace

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("parts_plot")) plot_parts(scene, plots);
  if (plots.shows("atan_plot")) plot_atan(scene, plots);
  if (plots.shows("wrap_plot")) plot_wrap(scene, plots);
  if (plots.shows("turn_plot")) plot_limit(scene, plots);
  if (plots.shows("miss")) plot_misses(scene, plots);
}

}  // namespace shmup::aiming
