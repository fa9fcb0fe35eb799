// The game's boards: the stage's schedule, and the pools' slots.
#include <cmath>

#include <algorithm>
#include "chapters/13_game/chapter.h"
#include "common/math/world.h"
#include "common/ui/plots.h"

namespace shmup::game {
namespace {

void plot_schedule(const Scene& scene, ui::Plots& plots) {
  // A longer stage than the course's is drawn at a smaller scale.
  const double stretch = std::max(1.0, std::ceil(scene.code.call<last_second>() / 144.0));
  ui::Axis time = {-16 * stretch, 146 * stretch, {}, "plot.seconds"};
  for (const int second : {0, 30, 60, 90, 120}) time.marks.push_back(second * stretch);
  ui::Canvas& canvas = plots.plot("plot.schedule", time, {6.4, -0.4}, 190);
  // Own art would make every row's picture the same.
  constexpr std::array<double, 7> sheet_sizes = {24, 24, 24, 16, 24, 32, 80};
  for (std::size_t kind = 0; kind < sheet_sizes.size(); ++kind) {
    canvas.sprite(name_of(static_cast<Kind>(kind)), 0, {-10 * stretch, static_cast<double>(kind)},
                  {.scale = canvas.pixels(22) / sheet_sizes[kind], .built_in = true});
  }
  for (const Cue& cue : drawn_part(scene.code.call<timetable>())) {
    if (cue.wave.count < 1) continue;
    const double seconds = 1.0 * cue.wave.gap * (cue.wave.count - 1) / ticks_per_second;
    canvas.fill_rect({1.0 * cue.wave.first_tick / ticks_per_second,
                      static_cast<int>(cue.kind) - 0.22, std::max(seconds, 2 * stretch), 0.44},
                     "enemies", 0.9);
  }
  const double now = std::min(time.high, 1.0 * scene.state.stage_tick / ticks_per_second);
  canvas.line({now, -0.6}, {now, 6.6}, {"stage_s", 2});
}

template <class Pool>
void plot_pool(ui::Plots& plots, const char* name, const Pool& pool) {
  constexpr std::size_t columns = 25;
  constexpr double row_height = 11;
  const double rows = std::ceil(static_cast<double>(pool.size()) / columns);
  ui::Canvas& canvas = plots.board(name, rows * row_height);
  const double pitch = canvas.visible().w / columns;
  for (std::size_t slot = 0; slot < pool.size(); ++slot) {
    const std::size_t row = slot / columns;
    const Rect cell = {static_cast<double>(slot % columns) * pitch,
                       static_cast<double>(row) * row_height, pitch - 2, row_height - 2};
    if (pool[slot].in_use) {
      canvas.fill_rect(cell, name, 1);
    } else {
      canvas.fill_rect(cell.grown(-2), ui::Tone::line, 1);
    }
  }
}

}  // namespace

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("schedule")) plot_schedule(scene, plots);
  if (!plots.shows("pools")) return;
  plot_pool(plots, "shots", scene.state.shots);
  plot_pool(plots, "enemies", scene.state.enemies);
  plot_pool(plots, "bullets", scene.state.bullets);
  plots.over_time("plot.bullets", {0, 200, {0, 100, 200}}, 90).trace("bullets", {"bullets"});
}

}  // namespace shmup::game
