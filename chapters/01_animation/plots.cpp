// The ruler's second as graphs: the count is a staircase, and its remainder a sawtooth.
#include "common/ui/plots.h"

#include <algorithm>
#include <cmath>

#include "chapters/01_animation/ruler.h"

namespace shmup::animation {
namespace {

void plot_stretches(ui::Plots& plots, const char* title, const Second& second,
                    const std::vector<Stretch>& steps, const ui::Axis& y, const char* quantity) {
  const auto first_ms = static_cast<double>(second.first_ms);
  const double last_ms = first_ms + second_ms;
  ui::Canvas& canvas = plots.plot(
      title, {first_ms, last_ms, {first_ms, last_ms, first_ms + second_ms / 2.0}, "plot.ms"}, y,
      96);
  std::vector<Vec2> corners;
  Vec2 now = {first_ms + second.now_ms, 0};
  for (const Stretch& step : steps) {
    // A wrong answer may be far outside the plot.
    const double value = std::clamp(static_cast<double>(step.value), y.low - 99, y.high + 99);
    corners.push_back({first_ms + step.from_ms, value});
    corners.push_back({first_ms + step.to_ms, value});
    if (step.from_ms <= second.now_ms) now.y = value;
  }
  canvas.line({now.x, y.low}, {now.x, y.high}, {second.clock(), 1.5});
  canvas.polyline(corners, {quantity, 2});
  canvas.dot(now, quantity, 4.5);
}

}  // namespace

void plot(const Scene& scene, ui::Plots& plots) {
  if (!plots.shows("staircase") && !plots.shows("sawtooth")) return;
  const Second second = present_second(scene, plots.shows("explosion"));
  if (plots.shows("staircase")) {
    const auto low = static_cast<double>(second.counts.front().value);
    const double high = low + scene.settings.fps;
    const double middle = low + std::floor(scene.settings.fps / 2.0);
    plot_stretches(plots, "plot.staircase", second, second.counts, {low, high, {low, high, middle}},
                   "count");
  }
  if (plots.shows("sawtooth")) {
    const double frames = second.frames;
    plot_stretches(plots, second.one_shot ? "plot.one_shot" : "plot.sawtooth", second, second.cells,
                   {0, frames, {0, second.one_shot ? frames : frames - 1}}, "frame");
  }
}

}  // namespace shmup::animation
