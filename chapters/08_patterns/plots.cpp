// Chapter 8's plots, in the side pane.
#include "common/ui/plots.h"

#include <algorithm>
#include <cmath>

#include "chapters/08_patterns/chapter.h"

namespace shmup::patterns {
namespace {

void plot_steps(const Scene& scene, ui::Plots& plots) {
  ui::Canvas& canvas =
      plots.plot("plot.steps", {0, 72, {1, 24, 48, 72}, "count"}, {0, 120, {0, 30, 60, 90, 120}});
  std::vector<Vec2> curve;
  for (int count = 1; count <= 72; ++count)
    curve.push_back({1.0 * count, scene.code.call<ring_step>(count)});
  const Vec2 now = {1.0 * scene.settings.count, scene.code.call<ring_step>(scene.settings.count)};
  canvas.polyline(curve, {ui::Tone::muted, 1.5});
  canvas.line({0, 0}, {now.x, 0}, {"count", 3});
  canvas.line({now.x, 0}, now, {"step_deg", 3});
  canvas.dot(now, "step_deg", 5);
}

// A lollipop for each bullet: how far it is turned from the base angle.
void plot_turns(const Scene& scene, ui::Plots& plots) {
  const Angles angles = angles_of(scene);
  const double base = base_of(scene);
  const double last = std::max(scene.settings.count - 1.0, 1.0);
  const double reach = std::max(std::round(std::abs(angles.front() - base)), 10.0);
  ui::Canvas& canvas = plots.plot("plot.turns", {-0.5, last + 0.5, {0, last}, "index"},
                                  {-reach, reach, {0, -reach, reach}}, 80);
  canvas.line({-0.5, 0}, {last + 0.5, 0}, {"base_deg", 1.5, true});
  double index = 0;
  for (const double angle : angles) {
    canvas.line({index, 0}, {index, angle - base}, {"angle_deg", 1.5});
    canvas.dot({index, angle - base}, "angle_deg", 4);
    index += 1;
  }
}

void plot_gap(const Scene& scene, ui::Plots& plots) {
  const Staging& settings = scene.settings;
  const double step_deg = step_of(scene);
  const auto gap_at = [&](double distance) {
    return Vec2{distance, scene.code.call<gap_width>(distance, step_deg, settings.bullet_radius)};
  };
  const double top = std::max(40.0, 20 * std::ceil(gap_at(400).y / 20));
  ui::Canvas& canvas =
      plots.plot("plot.gap", {0, 400, {0, 200, 400}, "distance"}, {0, top, {0, top}}, 90);
  const double width = 2 * settings.ship_radius;
  canvas.line({0, width}, {400, width}, {"ship_radius", 1.5, true});
  canvas.label({400, width}, canvas.tr("label.ship_width"), "ship_radius");
  canvas.line(gap_at(0), gap_at(400), {"gap"});
  canvas.dot(gap_at(distance_of(scene)), "gap", 5);
}

}  // namespace

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("step_plot")) plot_steps(scene, plots);
  if (plots.shows("turn_plot")) plot_turns(scene, plots);
  if (plots.shows("gap")) plot_gap(scene, plots);
}

}  // namespace shmup::patterns
