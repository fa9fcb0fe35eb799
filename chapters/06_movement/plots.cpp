// Chapter 6's plots.
#include "common/ui/plots.h"

#include <algorithm>

#include "chapters/06_movement/chapter.h"
#include "common/math/world.h"

namespace shmup::movement {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

// The two squares end to end are as long as the square of the length.
void plot_squares(const Scene& scene, ui::Plots& plots) {
  Canvas& canvas = plots.board("plot.squares", 126);
  const Vec2 way = scene.way;
  const double length = scene.code.call<vector_length>(way.x, way.y);
  const double unit = canvas.visible().w / 32;
  const auto bar = [&](const char* name, double value, Vec2 at) {
    canvas.text({0, at.y + 9}, canvas.tr(name) + "² = " + pretty_number(value * value), name,
                Side::right);
    canvas.fill_rect({at.x, at.y + 22, value * value * unit, 12}, name, 0.9);
  };
  bar("dx", way.x, {0, 0});
  bar("dy", way.y, {way.x * way.x * unit, 42});
  bar("length", length, {0, 84});
}

void plot_stride(const Scene& scene, ui::Plots& plots) {
  const double speed = std::max(scene.settings.speed, 0.5);
  plots.over_time("plot.stride", {0, 1.5 * speed, {0, speed}}, 100).trace("stride", {"stride", 2});
}

void plot_clamp(const Scene& scene, ui::Plots& plots) {
  const double margin = scene.settings.margin;
  Canvas& canvas = plots.plot("plot.clamp", {-160, 800, {0, 320, 640}, "position"},
                              {0, world_width, {margin, world_width - margin}}, 110);
  const auto point = [&](double position) {
    return Vec2{position, scene.code.call<keep_inside>(position, margin, world_width)};
  };
  canvas.polyline(std::array{point(-160), point(margin), point(world_width - margin), point(800)},
                  {"new_x", 2});
  canvas.dot(point(scene.state.ship.x + scene.state.step.x), "position", 5);
}

void plot_rate(const Scene& scene, ui::Plots& plots) {
  const int cooldown = scene.settings.cooldown;
  const double top = std::max(20.0, scene.code.call<fire_rate>(cooldown));
  Canvas& canvas = plots.plot("plot.rate", {0, 60, {0, 20, 40, 60}, "cooldown"},
                              {0, top, {0, top / 2, top}}, 110);
  std::vector<Vec2> curve;
  for (int ticks = 1; ticks <= 60; ++ticks)
    curve.push_back({1.0 * ticks, scene.code.call<fire_rate>(ticks)});
  const Vec2 now = {1.0 * cooldown, scene.code.call<fire_rate>(cooldown)};
  canvas.polyline(curve, {Tone::muted, 1.5});
  canvas.dot(now, "fire_rate", 5);
  canvas.label(now, canvas.value_text("fire_rate"), "fire_rate");
}

void plot_pace(const Scene& scene, ui::Plots& plots) {
  const Staging& settings = scene.settings;
  const double intended = scene.code.call<px_per_second>(settings.speed, ticks_per_second);
  const double most = scene.code.call<px_per_second>(settings.speed, 240);
  Canvas& canvas = plots.plot("plot.pace", {0, 240, {30, 60, 144, 240}, "display_hz"},
                              {0, std::max(most, 1.0), {0, intended}}, 120);
  canvas.line({0, 0}, {240, most}, {"pace", 1.5, settings.fixed_ticks, 1, "label.per_frame"});
  canvas.line({0, intended}, {240, intended},
              {"speed", 1.5, !settings.fixed_ticks, 1, "fixed_ticks"});
  canvas.label({190, most * 0.85}, canvas.tr("label.per_frame"), "pace", Side::left);
  canvas.label({190, intended}, canvas.tr("fixed_ticks"), "speed", Side::below);
  for (const Racer& racer : scene.racers) {
    const int steps = settings.fixed_ticks ? ticks_per_second : racer.display_hz;
    canvas.dot({1.0 * racer.display_hz, scene.code.call<px_per_second>(settings.speed, steps)},
               "display_hz");
  }
}

}  // namespace

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("squares_plot")) plot_squares(scene, plots);
  if (plots.shows("stride_plot")) plot_stride(scene, plots);
  if (plots.shows("clamp_plot")) plot_clamp(scene, plots);
  if (plots.shows("rate_plot")) plot_rate(scene, plots);
  if (plots.shows("pace_plot")) plot_pace(scene, plots);
}

}  // namespace shmup::movement
