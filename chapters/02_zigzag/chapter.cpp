// What the app needs to know about chapter 2.
#include "chapters/02_zigzag/chapter.h"

#include <cmath>

#include "common/course/builder.h"

namespace shmup::zigzag {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;

const Enemy& leader(const Scene& scene) {
  return scene.state.enemies[0];
}

void declare_parameters(Builder& chapter) {
  chapter.slider("amplitude", &Settings::amplitude, {0, 200, 1, "px"});
  chapter.slider("base_y", &Settings::base_y, {0, 480, 1, "px"});
  chapter.slider("angular_speed", &Settings::angular_speed, {0.5, 30, 0.5, "deg/tick"});
  chapter.slider("speed", &Settings::speed, {0, 10, 0.1, "px/tick"});
  chapter.slider("phase", &Settings::phase, {0, 360, 1, "deg"});
  chapter.slider("enemies", &Settings::enemies, {1, max_enemies});
  chapter.slider("phase_gap", &Settings::phase_gap, {0, 360, 5, "deg"});
  chapter.on_change([](Scene& s, std::string_view) { s.code.call<form_up>(s.state, s.settings); });
}

void declare_readings(Builder& chapter) {
  chapter.reading("x", "px", [](const Scene& s) { return leader(s).x; });
  chapter.reading("y", "px", [](const Scene& s) { return leader(s).y; });
  chapter.reading("angle_deg", "deg", [](const Scene& s) { return leader(s).angle_deg; });
  chapter.reading("theta", "rad",
                  [](const Scene& s) { return s.code.call<radians>(leader(s).angle_deg); });
  chapter.reading("height", "px", [](const Scene& s) { return leader(s).y - leader(s).base_y; });
  chapter.reading("period", "ticks",
                  [](const Scene& s) { return s.code.call<period>(leader(s).angular_speed); });
  chapter.reading("wavelength", "px", [](const Scene& s) {
    return s.code.call<wavelength>(s.settings.speed, leader(s).angular_speed);
  });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"amplitude", "r", Hue::violet});
  chapter.quantity({"angle_deg", "angle", Hue::orange, {"phase"}});
  chapter.quantity({"theta", "θ", Hue::orange, {"radians"}});
  chapter.quantity({"height", "height", Hue::cyan, {"circle_height"}});
  chapter.quantity({"base_y", "base", Hue::green});
  chapter.quantity({"y", "y", Hue::white, {"zigzag_y", "wave_y"}});
  chapter.quantity({"angular_speed", "angular speed", Hue::yellow});
  chapter.quantity({"speed", "speed", Hue::blue});
  chapter.quantity({"period", "period", Hue::green});
  chapter.quantity({"wavelength", "wavelength", Hue::pink});
  chapter.quantity({"phase_gap", "gap", Hue::pink});
}

course::Challenge zigzag_y_challenge() {
  formula::Exercise exercise{.ranges = {{0, 480}, {0, 200}, {0, 360}},
                             .cases = {{240, 50, 90}, {240, 50, 270}, {240, 50, 0}}};
  // The game never wraps its angles. This holds an hour of its title screen.
  exercise.reach = {{0, 480}, {0, 200}, {-360, 216000}};
  // An error in pi grows with the amplitude and the angle; this much lets a hand-typed 3.1416 pass.
  exercise.also_right = [](std::span<const double> in, double expected, double got) {
    const double angle_deg = in[2] < 0 ? 360 : in[2];  // an answer may add a turn first
    return std::abs(got - expected) <= formula::tolerance * in[1] * angle_deg / 24000;
  };
  exercise.showing = {
      .examples = {{240, 100, 90}, {240, 100, 270}, {240, 100, 30}, {240, 100, 0}, {200, 80, 210}},
      .fits = [](std::span<const double> in) { return std::abs(in[0] - 240) <= 40 && in[1] >= 50; },
      .visible_error = 10};
  exercise.mistakes = {
      {"mistake.degrees", "base_y + amplitude * sin(angle_deg)", {240, 50, 90}},
      {"mistake.upside_down", "base_y + amplitude * sin(angle_deg * 180 / pi)", {240, 50, 90}},
      {"mistake.outside", "base_y + amplitude * sin(angle_deg) * pi / 180", {240, 50, 90}},
      {"mistake.cosine", "base_y + amplitude * cos(angle_deg * pi / 180)", {240, 50, 90}},
      {"mistake.minus", "base_y - amplitude * sin(angle_deg * pi / 180)", {240, 50, 90}},
      {"mistake.no_base", "amplitude * sin(angle_deg * pi / 180)", {240, 50, 90}},
      {"mistake.no_amplitude", "base_y + sin(angle_deg * pi / 180)", {240, 50, 90}},
      {"mistake.half_turn", "base_y + amplitude * sin(angle_deg * pi / 360)", {240, 50, 90}},
      {"mistake.rough_pi", "base_y + amplitude * sin(angle_deg * 3.14 / 180)", {240, 100, 180}},
  };
  return {exercise, [](std::span<const double> in) -> std::vector<sim::Assignment> {
            return {{"base_y", in[0]}, {"amplitude", in[1]}, {"phase", in[2]}};
          }};
}

void declare_formulas(Builder& chapter) {
  chapter.formula("circle_height", circle_height);
  chapter.formula("radians", radians);
  chapter.formula("zigzag_y", zigzag_y);
  chapter.formula("period", period, {Domain::positive});
  chapter.formula("wavelength", wavelength, {Domain::not_negative, Domain::positive});
  chapter.challenge("zigzag_y", zigzag_y_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"degrees_to_sin", "zigzag_y"});
  chapter.bug({"height_added", "follow_wave"});
  chapter.bug({"integer_angle", "turn", "angular_speed=1.5 speed=1"});
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("02_zigzag", course::Part::basics, course::starts_with<start>,
                  course::ticks_with<update>);
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  // The slowest wave takes 720 ticks, and the trail should hold all of it.
  chapter.pace({.plotted_ticks = 720});
  return chapter.finish(draw, plot);
}

}  // namespace shmup::zigzag
