// What the app needs to know about chapter 3.
#include "chapters/03_charge_shot/chapter.h"

#include "chapters/03_charge_shot/loops.h"
#include "common/course/builder.h"
#include "common/math/world.h"

namespace shmup::charge_shot {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using sound::Effect;

void follow_change(Scene& scene, std::string_view key) {
  State& state = scene.state;
  if (key == "start_x") state.ship_x = scene.settings.start_x;
  if (key == "start_y") state.ship_y = scene.settings.start_y;
  if (key == "pool_size") {
    std::fill(state.shots.begin() + scene.settings.pool_size, state.shots.end(), Shot{});
    if (scene.tally.search.slot >= scene.settings.pool_size) scene.tally.search = {};
  }
  if (key == "levels") {
    for (Shot& shot : state.shots) shot.power = std::min(shot.power, scene.settings.levels);
  }
}

void declare_parameters(Builder& chapter) {
  chapter.slider("charge_ms", &Settings::charge_ms, {50, 10000, 50, "ms"});
  chapter.slider("levels", &Settings::levels, {1, 12});
  chapter.slider("pool_size", &Settings::pool_size, {1, max_pool_size});
  chapter.slider("shot_speed", &Settings::shot_speed, {0.5, 30, 0.5, "px/tick"});
  chapter.choice("trigger", &Settings::trigger, 3);
  chapter.slider("rapid_ticks", &Settings::rapid_ticks, {1, 30, 1, "ticks"});
  chapter.handle("head_start_ms", &Settings::head_start_ms, {0, 12500, 5, "ms"});
  chapter.handle("ruler_ms", &Staging::ruler_ms, {0, 12500, 1, "ms"});
  chapter.handle("start_x", &Settings::start_x, {ship_half, world_width - ship_half, 1, "px"});
  chapter.handle("start_y", &Settings::start_y, {ship_half, world_height - ship_half, 1, "px"});
  chapter.on_change(follow_change);
}

// From the ship's nose to where a shot's slot is freed.
double flight_distance(const Scene& scene) {
  return world_width + shot_half - (scene.state.ship_x + ship_half);
}

void declare_readings(Builder& chapter) {
  using S = const Scene&;
  chapter.reading("held_ms", "ms",
                  [](S s) -> double { return s.code.call<meter_ms>(s.state, s.settings); });
  chapter.reading("level", "",
                  [](S s) -> double { return s.code.call<meter_level>(s.state, s.settings); });
  chapter.reading("active_shots", "",
                  [](S s) -> double { return s.code.call<count_in_use>(s.state.shots); });
  chapter.reading("last_level", "", [](S s) -> double { return s.tally.last_level; });
  chapter.reading("last_slot", "", [](S s) -> double { return s.tally.search.slot; });
  chapter.reading("fired", "", [](S s) -> double { return s.tally.fired; });
  chapter.reading("dropped", "", [](S s) -> double { return s.tally.dropped; });
  chapter.reading("was_down", "", [](S s) { return s.state.charge.was_down ? 1.0 : 0.0; });
  chapter.reading("is_down", "", [](S s) { return s.state.charge.is_down ? 1.0 : 0.0; });
  chapter.reading("held_ticks", "ticks", [](S s) -> double { return s.state.charge.held_ticks; });
  chapter.reading("shots_per_second", "",
                  [](S s) { return 1.0 * ticks_per_second / s.settings.rapid_ticks; });
  chapter.reading("step_ms", "ms", [](S s) {
    return s.settings.levels > 1 ? s.code.call<step_length>(s.settings.charge_ms, s.settings.levels)
                                 : 0;
  });
  chapter.reading("ship_x", "px", [](S s) { return s.state.ship_x; });
  chapter.reading("ship_y", "px", [](S s) { return s.state.ship_y; });
  chapter.reading("shot_x", "px", [](S s) { return s.state.shots[0].x; });
  chapter.reading("half", "px", [](S) { return shot_half; });
  chapter.reading("distance", "px", flight_distance);
  chapter.reading("needed", "", [](S s) {
    return s.code.call<slots_needed>(flight_distance(s), s.settings.shot_speed,
                                     s.settings.rapid_ticks);
  });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"was_down", "was down", Hue::violet});
  chapter.quantity({"is_down", "is down", Hue::cyan});
  chapter.quantity({"held_ticks", "held", Hue::orange});
  chapter.quantity({"rapid_ticks", "gap", Hue::pink});
  chapter.quantity({"held_ms", "held", Hue::orange, {"time_held"}});
  chapter.quantity({"charge_ms", "charge", Hue::violet});
  chapter.quantity({"full", "full", Hue::violet});
  chapter.quantity({"capped", "capped", Hue::pink});
  chapter.quantity({"levels", "levels", Hue::blue});
  chapter.quantity({"level", "level", Hue::yellow, {"charge_level"}});
  chapter.quantity({"step_ms", "step", Hue::green, {"step_length"}});
  chapter.quantity({"in_use", "in use", Hue::cyan});
  chapter.quantity({"slot", "slot", Hue::green, {"find_free_slot"}});
  chapter.quantity({"pool_size", "pool", Hue::violet});
  chapter.quantity({"shot_speed", "speed", Hue::blue});
  chapter.quantity({"shot_x", "x", Hue::orange});
  chapter.quantity({"tail", "tail", Hue::pink});
  chapter.quantity({"distance", "distance", Hue::orange});
  chapter.quantity({"needed", "needed", Hue::yellow, {"slots_needed"}});
}

// Exactly on the edge of a step whose length a double cannot hold, rounding may bring the level
// one millisecond late. Past a full charge there is no edge.
bool late_by_rounding(std::span<const double> in, double expected, double got) {
  const double steps = in[2] - 1;
  const bool on_edge = expected > 1 && in[0] <= in[1] && std::fmod(in[0] * steps, in[1]) == 0;
  return on_edge && std::fmod(in[1], steps) != 0 && got == expected - 1;
}

formula::Inputs on_an_edge(Random& random) {
  const int levels = random.whole(2, 10);
  const double step_ms = 25.0 * random.whole(4, 13);
  return {step_ms * random.whole(1, levels) - random.whole(0, 1), step_ms * (levels - 1),
          1.0 * levels};
}

course::Challenge charge_level_challenge() {
  formula::Exercise exercise{.ranges = {{0, 5000}, {100, 3000}, {2, 10}},
                             .cases = {{0, 1500, 5},
                                       {374, 1500, 5},
                                       {375, 1500, 5},
                                       {1499, 1500, 5},
                                       {1500, 1500, 5},
                                       {1875, 1500, 5},
                                       {5000, 100, 10},
                                       {333, 1000, 4},
                                       {999, 1000, 4}},
                             .boundary = on_an_edge,
                             .also_right = late_by_rounding};
  exercise.reach = {{0, 3'600'000}, {50, 10000}, {1, 12}};
  exercise.showing = {.examples = {{1875, 1500, 5},
                                   {900, 1500, 5},
                                   {0, 1500, 5},
                                   {1500, 1500, 5},
                                   {600, 1000, 5},
                                   {1200, 1500, 4},
                                   {1800, 2000, 9}},
                      .fits = [](std::span<const double> in) {
                        return in[0] <= 4 * in[1] && in[1] >= 400 && in[2] >= 3;
                      }};
  exercise.mistakes = {
      {"mistake.no_cap", "1 + held_ms * (levels - 1) / charge_ms", {1875, 1500, 5}},
      {"mistake.from_zero", "min(held_ms, charge_ms) * (levels - 1) / charge_ms", {0, 1500, 5}},
      {"mistake.from_zero", "min(held_ms, charge_ms) * levels / charge_ms", {0, 1500, 5}},
      {"mistake.extra_step", "min(levels, 1 + held_ms * levels / charge_ms)", {1200, 1500, 5}},
      {"mistake.extra_step", "1 + min(held_ms, charge_ms) * levels / charge_ms", {1500, 1500, 5}},
      {"mistake.divided_first",
       "1 + min(held_ms, charge_ms) / charge_ms * (levels - 1)",
       {750, 1500, 5}},
      {"mistake.short_step",
       "min(levels, 1 + held_ms / (charge_ms / (levels - 1)))",
       {999, 1000, 4}},
      {"mistake.never_full",
       "1 + (int)(min(held_ms, charge_ms) / (charge_ms / (levels - 1.0)))",
       {600, 450, 8}},
      {"mistake.rounded",
       "1 + (int)round(1.0 * min(held_ms, charge_ms) * (levels - 1) / charge_ms)",
       {200, 1500, 5}},
      {"mistake.rounded",
       "1 + (int)ceil(1.0 * min(held_ms, charge_ms) * (levels - 1) / charge_ms)",
       {200, 1500, 5}},
      {"mistake.max", "max(levels, 1 + held_ms * (levels - 1) / charge_ms)", {0, 1500, 5}},
      {"mistake.fixed_numbers", "min(5, 1 + held_ms / 375)", {1000, 1000, 5}},
  };
  return {exercise, [](std::span<const double> in) -> std::vector<sim::Assignment> {
            return {{"head_start_ms", in[0]},
                    {"charge_ms", in[1]},
                    {"levels", in[2]},
                    {"ruler_ms", std::min(12500.0, std::ceil(1.3 * std::max(in[0], in[1])))}};
          }};
}

void declare_formulas(Builder& chapter) {
  const Domain from_zero = Domain::not_negative;
  const Domain positive = Domain::positive;
  chapter.formula("just_pressed", just_pressed, {from_zero, from_zero});
  chapter.formula("rapid_fires", rapid_fires, {from_zero, positive});
  chapter.formula("just_released", just_released, {from_zero, from_zero});
  chapter.formula("step_length", step_length, {positive, positive});
  chapter.formula("charge_level", charge_level, {from_zero, from_zero, positive});
  chapter.formula("shot_gone", shot_gone, {Domain::any, from_zero});
  chapter.formula("slots_needed", slots_needed, {from_zero, positive, positive});
  chapter.challenge("charge_level", charge_level_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"fires_while_held", "wants_shot", "trigger=2"});
  chapter.bug({"no_cap", "charge_level", "trigger=2 charge_ms=1000"});
  chapter.bug({"never_freed", "move_shot", "pool_size=4"});
}

sound::Cues sounds(const Scene& scene) {
  const State& state = scene.state;
  if (state.ticks > 0 && scene.tally.search.tick == state.ticks &&
      scene.tally.search.slot != no_slot)
    return {scene.tally.search.shot.power > 1 ? Effect::big_shot : Effect::shot};
  if (state.charge.held_ticks < 1) return {};
  State earlier = state;
  earlier.charge.held_ticks -= 1;
  if (scene.code.call<meter_level>(state, scene.settings) >
      scene.code.call<meter_level>(earlier, scene.settings))
    return {Effect::charge};
  return {};
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("03_charge_shot", course::Part::basics, restart, tick);
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  declare_loops(chapter);
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::charge_shot
