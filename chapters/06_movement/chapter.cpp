// What the app needs to know about chapter 6.
#include "chapters/06_movement/chapter.h"

#include "common/course/builder.h"
#include "common/math/world.h"

namespace shmup::movement {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using course::tame;
using sound::Effect;

// In the picture of arrows, the one that is dragged steers while no key does.
bool follows_arrow(const Scene& scene) {
  return scene.settings.picture == Picture::arrows &&
         scene.code.call<direction>(scene.keys) == Vec2{0, 0};
}

void steer_now(Scene& scene) {
  const Staging& settings = scene.settings;
  scene.way = follows_arrow(scene) ? Vec2{settings.arrow_x, settings.arrow_y}
                                   : scene.code.call<direction>(scene.keys);
  scene.state.step = scene.code.call<step_for>(scene.way, settings);
}

// Not read from the racers, which a version may change.
std::array<int, 3> displays(const Staging& settings) {
  return {30, 60, settings.display_hz};
}

void line_up(Scene& scene) {
  const std::array<int, 3> rates = displays(scene.settings);
  scene.racers = {{{rates[0]}, {rates[1]}, {rates[2]}}};
  scene.raced = 0;
}

// Each display shows the frames that it has had time for.
void race(Scene& scene) {
  const int now = race_time(scene);
  if (now < scene.raced) line_up(scene);
  const std::array<int, 3> rates = displays(scene.settings);
  for (std::size_t lane = 0; lane < rates.size(); ++lane) {
    const int due = now * rates[lane] / ticks_per_second;
    for (int frame = scene.raced * rates[lane] / ticks_per_second; frame < due; ++frame)
      scene.code.call<run_frame>(scene.racers[lane], scene.settings);
  }
  scene.raced = now;
}

void follow_change(Scene& scene, std::string_view key) {
  State& state = scene.state;
  const Staging& settings = scene.settings;
  if (key == "ship_x") state.ship.x = settings.ship_x;
  if (key == "ship_y") state.ship.y = settings.ship_y;
  if (settings.walls) state.ship = scene.code.call<keep_on_screen>(state.ship, settings.margin);
  state.wait = std::min(state.wait, settings.cooldown);
  steer_now(scene);
  // A race is only fair if all of it was run under the same settings.
  line_up(scene);
  race(scene);
}

void declare_parameters(Builder& chapter) {
  chapter.choice("picture", &Staging::picture, 3);
  chapter.slider("speed", &Settings::speed, {0, 20, 0.5, "px/tick"});
  chapter.toggle("normalise", &Settings::normalise);
  chapter.toggle("walls", &Settings::walls);
  chapter.slider("margin", &Settings::margin, {0, 120, 2, "px"});
  chapter.slider("cooldown", &Settings::cooldown, {1, 60, 1, "ticks"});
  chapter.toggle("fixed_ticks", &Settings::fixed_ticks);
  chapter.slider("display_hz", &Staging::display_hz, {10, 240, 2, "Hz"});
  chapter.handle("ship_x", &Settings::ship_x, {0, world_width, 1, "px"});
  chapter.handle("ship_y", &Settings::ship_y, {0, world_height, 1, "px"});
  chapter.handle("arrow_x", &Staging::arrow_x, {-4, 4, 0.25});
  chapter.handle("arrow_y", &Staging::arrow_y, {-4, 4, 0.25});
  chapter.on_change(follow_change);
}

// One bug turns the ship's position into a real NaN. Readings stay finite, and `lost` says so.
void declare_ship_readings(Builder& chapter) {
  chapter.reading("x", "px", [](const Scene& s) { return tame(s.state.ship.x); });
  chapter.reading("y", "px", [](const Scene& s) { return tame(s.state.ship.y); });
  chapter.reading("dx", "", [](const Scene& s) { return s.way.x; });
  chapter.reading("dy", "", [](const Scene& s) { return s.way.y; });
  chapter.reading("length", "",
                  [](const Scene& s) { return s.code.call<vector_length>(s.way.x, s.way.y); });
  chapter.reading("vx", "px", [](const Scene& s) { return tame(s.state.step.x); });
  chapter.reading("vy", "px", [](const Scene& s) { return tame(s.state.step.y); });
  chapter.reading("stride", "px", [](const Scene& s) {
    return tame(s.code.call<vector_length>(s.state.step.x, s.state.step.y));
  });
  chapter.reading("position", "px",
                  [](const Scene& s) { return tame(s.state.ship.x + s.state.step.x); });
  chapter.reading("size", "px", [](const Scene&) { return world_width; });
  chapter.reading("lost", "",
                  [](const Scene& s) { return std::isnan(s.state.ship.x) ? 1.0 : 0.0; });
  chapter.reading("to_ring", "px", [](const Scene& s) {
    const Vec2 way = beacon - s.state.ship;
    return std::max(0.0, tame(vector_length(way.x, way.y)) - beacon_radius);
  });
}

void declare_timing_readings(Builder& chapter) {
  chapter.reading("fire_held", "", [](const Scene& s) { return s.keys.fire ? 1.0 : 0.0; });
  chapter.reading("wait", "ticks", [](const Scene& s) { return 1.0 * s.state.wait; });
  chapter.reading("fired", "", [](const Scene& s) { return 1.0 * s.state.fired; });
  chapter.reading("fire_rate", "shots/s",
                  [](const Scene& s) { return s.code.call<fire_rate>(s.settings.cooldown); });
  chapter.reading("ticks_per_frame", "", [](const Scene& s) {
    return s.code.call<ticks_per_frame>(s.settings.display_hz);
  });
  chapter.reading("race_30", "px", [](const Scene& s) { return s.racers[0].x; });
  chapter.reading("race_60", "px", [](const Scene& s) { return s.racers[1].x; });
  chapter.reading("race_display", "px", [](const Scene& s) { return s.racers[2].x; });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"dx", "dx", Hue::orange});
  chapter.quantity({"dy", "dy", Hue::cyan});
  chapter.quantity({"length", "length", Hue::violet, {"vector_length"}});
  chapter.quantity({"speed", "speed", Hue::blue});
  chapter.quantity({"vx", "vx", Hue::orange, {"naive_step", "rescaled_x", "step_x"}});
  chapter.quantity({"vy", "vy", Hue::cyan});
  chapter.quantity({"stride", "stride", Hue::green, {"naive_length"}});
  chapter.quantity({"margin", "margin", Hue::pink});
  chapter.quantity({"position", "position", Hue::yellow});
  chapter.quantity({"size", "size", Hue::violet});
  chapter.quantity({"new_x", "new x", Hue::white, {"keep_inside"}});
  chapter.quantity({"cooldown", "cooldown", Hue::yellow});
  chapter.quantity({"wait", "wait", Hue::pink});
  chapter.quantity({"fire_rate", "fire rate", Hue::green});
  chapter.quantity({"display_hz", "refresh rate", Hue::yellow});
  chapter.quantity({"pace", "px a second", Hue::white, {"px_per_second"}});
  chapter.quantity({"ticks_per_frame", "ticks a frame", Hue::green});
}

course::Challenge step_x_challenge() {
  formula::Exercise exercise{
      .ranges = {{-4, 4}, {-4, 4}, {0, 20}},
      .cases = {{1, 1, 5}, {1, 0, 5}, {0, 1, 5}, {-1, 1, 5}, {0, 0, 5}, {3, -4, 5}, {0.25, 0, 5}}};
  // No key or handle gives an arrow this short, and guarding against one is as right as against 0.
  exercise.fair = [](std::span<const double> in) {
    const double length = vector_length(in[0], in[1]);
    return length == 0 || length >= 0.125;
  };
  // So is adding 1e-5 to the length, which shows only when a short arrow is stretched a long way.
  exercise.also_right = [](std::span<const double> in, double expected, double got) {
    const double length = vector_length(in[0], in[1]);
    return length > 0 && std::abs(got - expected) <= 1.25e-5 * in[2] / length;
  };
  exercise.showing = {
      .examples = {{1, 1, 5}, {1, 0, 5}, {-1, 1, 5}, {0, 1, 5}, {0, 0, 5}, {3, -4, 5}},
      .fits = [](std::span<const double> in) { return in[2] >= 4; },
      .visible_error = 0.5};
  const std::string guard = "if (dx == 0 && dy == 0) return 0;\nreturn ";
  exercise.mistakes = {
      {"mistake.not_divided", "dx * speed", {1, 1, 5}},
      {"mistake.zero", "dx / sqrt(dx * dx + dy * dy) * speed", {0, 0, 5}},
      {"mistake.no_root", "dx / (dx * dx + dy * dy) * speed", {1, 1, 5}},
      {"mistake.no_root", guard + "dx / (dx * dx + dy * dy) * speed", {1, 1, 5}},
      {"mistake.added_sides", guard + "dx / (abs(dx) + abs(dy)) * speed", {1, 1, 5}},
      {"mistake.no_speed", guard + "dx / hypot(dx, dy)", {1, 1, 5}},
      {"mistake.y_part", guard + "dy / hypot(dx, dy) * speed", {1, 0, 5}},
      {"mistake.multiplied", "dx * hypot(dx, dy) * speed", {1, 1, 5}},
      {"mistake.keys_only", "dx != 0 && dy != 0 ? dx * speed / sqrt(2) : dx * speed", {2, 1, 5}},
      {"mistake.short_arrows", "dx / max(hypot(dx, dy), 1.0) * speed", {0.5, 0, 4}},
  };
  return {exercise, [](std::span<const double> in) -> std::vector<sim::Assignment> {
            return {{"picture", static_cast<int>(Picture::arrows)},
                    {"arrow_x", in[0]},
                    {"arrow_y", in[1]},
                    {"speed", in[2]}};
          }};
}

void declare_formulas(Builder& chapter) {
  chapter.formula("naive_step", naive_step, {Domain::any, Domain::not_negative});
  chapter.formula("vector_length", vector_length);
  chapter.formula("naive_length", naive_length, {Domain::any, Domain::any, Domain::not_negative});
  chapter.formula("rescaled_x", rescaled_x, {Domain::any, Domain::positive, Domain::not_negative});
  chapter.formula("step_x", step_x, {Domain::any, Domain::any, Domain::not_negative});
  chapter.formula("keep_inside", keep_inside,
                  {Domain::any, Domain::not_negative, Domain::positive});
  chapter.formula("fire_rate", fire_rate, {Domain::positive});
  chapter.formula("px_per_second", px_per_second, {Domain::not_negative, Domain::positive});
  chapter.formula("ticks_per_frame", ticks_per_frame, {Domain::positive});
  chapter.challenge("step_x", step_x_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"fast_diagonal", "step_x", "picture=1 normalise=1 arrow_x=1 arrow_y=1"});
  chapter.bug({"no_zero_check", "step_x", "picture=0 normalise=1"});
  chapter.bug({"sticky_walls", "move_ship", "picture=0 walls=1"});
  chapter.bug({"release_resets", "try_fire", "picture=0 cooldown=20"});
  chapter.bug({"lost_remainder", "ticks_due", "picture=2 fixed_ticks=1 display_hz=144"});
}

sound::Cues sounds(const Scene& scene) {
  if (scene.settings.picture == Picture::field && scene.state.fired > scene.fired_before)
    return {Effect::shot};
  return {};
}

}  // namespace

int race_time(const Scene& scene) {
  return std::clamp(scene.state.ticks % race_period, 0, race_ticks);
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  scene.keys = {};
  steer_now(scene);
  line_up(scene);
}

void tick(Scene& scene, Input input) {
  scene.keys = input;
  scene.fired_before = scene.state.fired;
  if (follows_arrow(scene)) {
    steer_now(scene);
    course::ticks_with<move_and_shoot>(scene, input);
  } else {
    scene.way = scene.code.unobserved().call<direction>(input);
    course::ticks_with<update>(scene, input);
  }
  race(scene);
}

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("06_movement", course::Part::techniques, restart, tick);
  declare_parameters(chapter);
  declare_ship_readings(chapter);
  declare_timing_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.pace({.plotted_ticks = 180});
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::movement
