// How the number of tests grows with the bullets, and with the cell size.
#include <cmath>

#include "chapters/11_many_bullets/chapter.h"
#include "chapters/11_many_bullets/picture.h"
#include "common/ui/plots.h"

namespace shmup::many_bullets {
namespace {

void plot_square(const Scene& scene, ui::Plots& plots) {
  const int bullets = count_of(scene);
  int most = most_few;
  for (int limit = 100; most < bullets; limit *= 10) most = limit;
  // Large counts are plotted in millions, to keep the axis's numbers short.
  const double unit = most > 1000 ? 1e6 : 1;
  const double top = 0.5 * most * most / unit;
  ui::Canvas& canvas = plots.plot(unit > 1 ? "plot.million_tests" : "plot.tests",
                                  {0, 1.0 * most, {0, most / 2.0, 1.0 * most}, "plot.bullets"},
                                  {0, top, {0, top / 4, top}});
  std::vector<Vec2> curve;
  for (int count = 0; count <= most; count += most / 20) {
    curve.push_back({1.0 * count, scene.code.call<pair_count>(count) / unit});
  }
  canvas.polyline(curve, {"pair_count"});
  const Vec2 now = {1.0 * bullets, scene.code.call<pair_count>(bullets) / unit};
  canvas.line({now.x, 0}, now, {"bullets", 1.5, true});
  canvas.dot(now, "pair_count", 5);
}

void plot_cell_size(const Scene& scene, ui::Plots& plots) {
  const Settings& settings = scene.settings;
  const auto tests = [&](double size) {
    return scene.code.call<expected_tests>(count_of(scene), bullets_per_cell(scene, size));
  };
  const double top = std::ceil(tests(80));
  ui::Canvas& canvas =
      plots.plot("plot.grid_tests", {0, 80, {0, 20, 40, 60, 80}, "cell_size"}, {0, top, {0, top}});
  canvas.fill_rect({0, 0, 2 * settings.radius, top}, ui::Tone::bad, 0.15);
  canvas.label({settings.radius, top * 0.85}, canvas.tr("label.too_small"), ui::Tone::bad,
               ui::Side::centre);
  std::vector<Vec2> curve;
  for (int size = 0; size <= 80; size += 4) curve.push_back({1.0 * size, tests(size)});
  canvas.polyline(curve, {"grid_tests", 1.5, true});
  const Vec2 now = {settings.cell_size, static_cast<double>(survey_of(scene).found.tests)};
  canvas.line({now.x, 0}, {now.x, top}, {"cell_size", 1.5});
  canvas.dot(now, "grid_tests", 5);
}

// Both axes count zeros, so that ten times as much is one step along.
void plot_race(const Scene& scene, ui::Plots& plots) {
  const auto zeros = [](double count) { return std::log10(std::max(count, 1.0)); };
  ui::Canvas& canvas = plots.plot("plot.zeros", {1, 5, {1, 2, 3, 4, 5}, "plot.bullet_zeros"},
                                  {0, 10, {0, 2, 4, 6, 8, 10}}, 130);
  const double per_cell = bullets_per_cell(scene, scene.settings.cell_size);
  std::vector<Vec2> loop;
  std::vector<Vec2> cells;
  for (int count = 10; count <= 100000; count *= 10) {
    loop.push_back({zeros(count), zeros(scene.code.call<pair_count>(count))});
    cells.push_back({zeros(count), zeros(scene.code.call<expected_tests>(count, per_cell))});
  }
  canvas.polyline(loop, {.ink = "pair_count", .curve = "label.loop"});
  canvas.polyline(cells, {.ink = "grid_tests", .dashed = true, .curve = "label.grid"});
  const double across = zeros(count_of(scene));
  canvas.dot({across, zeros(scene.code.call<pair_count>(count_of(scene)))}, "pair_count", 5);
  canvas.dot({across, zeros(static_cast<double>(survey_of(scene).found.tests))}, "grid_tests", 5);
  canvas.label({2.2, 8.6}, canvas.tr("label.loop"), "pair_count", ui::Side::centre);
  canvas.label({4.2, 1}, canvas.tr("label.grid"), "grid_tests", ui::Side::centre);
}

}  // namespace

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("square_plot")) plot_square(scene, plots);
  if (plots.shows("size_plot")) plot_cell_size(scene, plots);
  if (plots.shows("race_plot")) plot_race(scene, plots);
}

}  // namespace shmup::many_bullets
