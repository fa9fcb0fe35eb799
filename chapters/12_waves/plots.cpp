// Chapter 12's plots.
#include "common/ui/plots.h"

#include <algorithm>
#include <cmath>

#include "chapters/12_waves/view.h"

namespace shmup::waves {
namespace {

// The steps of a whole-number function, from tick 0 to `span`.
template <class Function>
std::vector<Vec2> staircase(int span, Function height) {
  std::vector<Vec2> corners = {{0, 1.0 * height(0)}};
  for (int tick = 1; tick <= span; ++tick) {
    const double level = height(tick);
    if (level == corners.back().y && tick < span) continue;
    corners.push_back({1.0 * tick, corners.back().y});
    corners.push_back({1.0 * tick, level});
  }
  return corners;
}

void plot_due(const Scene& scene, ui::Plots& plots) {
  const Wave wave = scene.code.call<schedule>(scene.settings, 0);
  const int now = scene.state.stage.now;
  const int wave_end = scene.code.call<spawn_tick>(wave.first_tick, wave.gap, wave.count);
  const int span = std::min(std::max({scene.settings.ruler, now, wave_end}), longest_stage);
  const auto right = [wave](int tick) {
    return enemies_due(tick, wave.first_tick, wave.gap, wave.count);
  };
  const auto in_use = [&](int tick) {
    return std::clamp(scene.code.call<enemies_due>(tick, wave.first_tick, wave.gap, wave.count), -2,
                      drawn_count(wave.count) + 3);
  };
  Canvas& canvas =
      plots.plot("plot.due", {0, 1.0 * span, {1.0 * wave.first_tick, 0, 1.0 * span}, "plot.now"},
                 {-0.5, wave.count + 1.0, {0, 1.0 * wave.count}}, 150);
  canvas.line({0, 1.0 * wave.count}, {1.0 * span, 1.0 * wave.count}, {"count", 1, true});
  if (!scene.code.has_versions())
    canvas.polyline(staircase(span, right), {Tone::muted, 1.5, true, 1, "formula.reference"});
  canvas.polyline(scene.together([&] { return staircase(span, in_use); }), {"due"});
  canvas.dot({1.0 * now, 1.0 * in_use(now)}, "now", 4.5);
}

void plot_numbers(const Scene& scene, ui::Plots& plots) {
  Canvas& canvas =
      plots.plot("plot.numbers", {0, 100, {0, 50, 100}}, {9999, 0, {0, 5000, 9999}}, 150);
  int number = scene.settings.seed;
  for (int i = 1; i <= 100; ++i) {
    number = scene.code.call<next_number>(number);
    const bool used = i <= scene.state.stage.squads[0].spawned;
    canvas.dot({1.0 * i, 1.0 * number}, "number", used ? 3.5 : 2, used ? 1 : 0.5);
  }
}

void plot_chain(const Scene& scene, ui::Plots& plots) {
  const Staging& settings = scene.settings;
  const double most =
      scene.code.call<kill_points>(settings.points, settings.max_chain, settings.max_chain);
  Canvas& canvas = plots.plot("plot.chain", {0.5, 10.5, {1, 1.0 * settings.max_chain, 10}, "chain"},
                              {0, std::max(most, 10.0), {0, most, 1.0 * settings.points}});
  for (int chain = 1; chain <= 10; ++chain) {
    const double worth = scene.code.call<kill_points>(settings.points, chain, settings.max_chain);
    const bool reached = chain <= scene.state.stage.player.chain;
    canvas.fill_rect({chain - 0.35, 0, 0.7, worth}, "kill_points", reached ? 1 : 0.25);
  }
}

void plot_score(const Scene& scene, ui::Plots& plots) {
  const double most = 1000 * std::ceil((scene.state.stage.player.score + 1) / 1000.0);
  plots.over_time("plot.score", {0, most, {0, most / 2, most}}).trace("score", {"score"});
}

}  // namespace

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("due")) plot_due(scene, plots);
  if (plots.shows("numbers") || plots.shows("roll")) plot_numbers(scene, plots);
  if (plots.shows("chain_plot")) plot_chain(scene, plots);
  if (plots.shows("score_plot")) plot_score(scene, plots);
  if (plots.shows("safe_time")) {
    const double most = scene.settings.start_lives;
    plots.over_time("plot.lives", {0, most, {0, most}}, 90).trace("lives", {"lives"});
  }
}

}  // namespace shmup::waves
