// What the app needs to know about chapter 8.
#include "chapters/08_patterns/chapter.h"

#include "chapters/06_movement/logic.h"
#include "chapters/07_aiming/logic.h"
#include "chapters/08_patterns/loops.h"
#include "common/course/builder.h"

namespace shmup::patterns {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using sound::Effect;
using Arguments = std::span<const double>;

void declare_parameters(Builder& chapter) {
  chapter.choice("shape", &Settings::shape, 2);
  chapter.slider("count", &Settings::count, {1, 72});
  chapter.slider("picked", &Staging::picked, {0, 71});
  chapter.slider("fan_step", &Settings::fan_step, {0, 90, 0.5, "deg"});
  chapter.slider("twist_deg", &Settings::twist_deg, {-180, 180, 0.5, "deg"});
  chapter.toggle("mirror", &Settings::mirror);
  chapter.toggle("aimed", &Settings::aimed);
  chapter.slider("interval", &Settings::interval, {2, 180, 1, "ticks"});
  chapter.slider("layers", &Settings::layers, {1, 6});
  chapter.slider("speed", &Settings::speed, {0.5, 8, 0.1, "px/tick"});
  chapter.slider("speed_step", &Settings::speed_step, {0, 1.5, 0.05, "px/tick"});
  chapter.slider("start_deg", &Settings::start_deg, {0, 360, 1, "deg"});
  chapter.slider("bullet_radius", &Settings::bullet_radius, {2, 16, 0.5, "px"});
  chapter.slider("ship_radius", &Settings::ship_radius, {1, 20, 0.5, "px"});
  chapter.toggle("has_ship", &Settings::has_ship);
  chapter.handle("gun_x", &Settings::gun_x, {20, arena.w - 20, 1, "px"});
  chapter.handle("gun_y", &Settings::gun_y, {20, arena.h - 20, 1, "px"});
  chapter.handle("ship_x", &Settings::ship_x, {12, arena.w - 12, 1, "px"});
  chapter.handle("ship_y", &Settings::ship_y, {12, arena.h - 12, 1, "px"});
  chapter.on_change([](Scene& s, std::string_view key) {
    // The first volley has not left the gun yet, so it can still follow the sliders.
    if (s.state.ticks == 0) s.state = s.code.call<start>(s.settings);
    if (key == "ship_x") s.state.ship.x = s.settings.ship_x;
    if (key == "ship_y") s.state.ship.y = s.settings.ship_y;
  });
}

double bullets_in_flight(const Scene& scene) {
  const auto& pool = scene.state.bullets;
  return static_cast<double>(
      std::count_if(pool.begin(), pool.end(), [](const Bullet& bullet) { return bullet.in_use; }));
}

void declare_readings(Builder& chapter) {
  chapter.reading("volley", "", [](const Scene& s) { return 1.0 * s.state.volley; });
  chapter.reading("base_deg", "deg", base_of);
  chapter.reading("step_deg", "deg", step_of);
  chapter.reading("index", "", [](const Scene& s) { return 1.0 * picked_of(s); });
  chapter.reading("angle_deg", "deg",
                  [](const Scene& s) { return nearest_element(angles_of(s), picked_of(s)); });
  chapter.reading("spread_deg", "deg", [](const Scene& s) {
    const Angles angles = angles_of(s);
    return angles.back() - angles.front();
  });
  chapter.reading("layer", "", [](const Scene& s) { return s.settings.layers - 1.0; });
  chapter.reading("layer_speed", "px/tick", [](const Scene& s) {
    return s.code.call<stack_speed>(s.settings.speed, s.settings.speed_step, s.settings.layers - 1);
  });
  chapter.reading("distance", "px", distance_of);
  chapter.reading("gap", "px", gap_of);
  chapter.reading("spare", "px",
                  [](const Scene& s) { return gap_of(s) - 2 * s.settings.ship_radius; });
  chapter.reading("bullets", "", bullets_in_flight);
  chapter.reading("x", "px", [](const Scene& s) { return s.state.ship.x; });
  chapter.reading("y", "px", [](const Scene& s) { return s.state.ship.y; });
  chapter.reading("hits", "", [](const Scene& s) { return 1.0 * s.state.hits; });
  chapter.reading("streak", "ticks", [](const Scene& s) { return 1.0 * s.state.streak; });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"count", "count", Hue::violet});
  chapter.quantity({"index", "index", Hue::yellow, {"picked"}});
  chapter.quantity({"step_deg", "step", Hue::pink, {"fan_step", "ring_step"}});
  chapter.quantity({"base_deg", "base", Hue::green, {"spiral_deg"}});
  chapter.quantity({"start_deg", "start", Hue::blue});
  chapter.quantity({"angle_deg", "angle", Hue::orange, {"ring_deg", "fan_deg"}});
  chapter.quantity({"middle", "middle", Hue::cyan});
  chapter.quantity({"speed", "speed", Hue::blue});
  chapter.quantity({"speed_step", "extra", Hue::pink});
  chapter.quantity({"layer", "layer", Hue::yellow});
  chapter.quantity({"layer_speed", "layer speed", Hue::orange, {"stack_speed"}});
  chapter.quantity({"twist_deg", "twist", Hue::orange});
  chapter.quantity({"volley", "volley", Hue::yellow});
  chapter.quantity({"distance", "distance", Hue::blue});
  chapter.quantity({"half", "half", Hue::pink});
  chapter.quantity({"gap", "gap", Hue::green, {"gap_width"}});
  chapter.quantity({"bullet_radius", "r", Hue::orange});
  chapter.quantity({"ship_radius", "ship radius", Hue::cyan});
}

// One plain volley. The gun backs away from the middle of the scene to give long rays room.
std::vector<sim::Assignment> staged_volley(Shape shape, double base, double index, double count,
                                           double backed_off = 0) {
  const Vec2 gun = arena.centre() - aiming::velocity(backed_off, base);
  return {{"shape", shape == Shape::fan ? 1.0 : 0.0},
          {"start_deg", base},
          {"picked", index},
          {"count", count},
          {"aimed", 0},
          {"twist_deg", 0},
          {"gun_x", gun.x},
          {"gun_y", gun.y}};
}

// The mirrored twist and the aim at the ship are both added to the start angle.
constexpr formula::Range any_base = {-540, 720};

bool same_direction(double a_deg, double b_deg) {
  return std::abs(aiming::wrap_deg(a_deg - b_deg)) <= formula::tolerance;
}

course::Challenge ring_challenge() {
  formula::Exercise exercise{.ranges = {{0, 180}, {0, 35}, {1, 36}},
                             .cases = {{0, 0, 1}, {0, 3, 4}, {30, 6, 7}, {0, 35, 36}}};
  exercise.reach = {any_base, {0, 71}, {1, 72}};
  exercise.fair = [](Arguments in) { return in[1] < in[2]; };
  // An answer may bring an angle back within one turn.
  exercise.also_right = [](Arguments, double expected, double got) {
    return (expected < 0 || expected > 359.9) && same_direction(got, expected);
  };
  exercise.showing = {.examples = {{20, 2, 7}, {30, 1, 4}, {0, 5, 6}, {0, 0, 6}, {90, 7, 12}},
                      .fits = [](Arguments in) { return in[2] >= 3 && in[2] <= 24; },
                      .visible_error = 5};
  exercise.mistakes = {
      {"mistake.integer_step", "base_deg + index * (360 / count)", {0, 22, 25}},
      {"mistake.integer_product", "base_deg + index * 360 / count", {0, 2, 7}},
      {"mistake.integer_share", "base_deg + index / count * 360", {0, 2, 6}},
      {"mistake.doubled", "base_deg + index * 360.0 / (count - 1)", {0, 5, 6}},
      {"mistake.from_one", "base_deg + (index + 1) * 360.0 / count", {0, 0, 6}},
      {"mistake.no_base", "index * 360.0 / count", {30, 1, 4}},
      {"mistake.no_index", "base_deg + 360.0 / count", {0, 3, 6}},
      {"mistake.half_ring", "base_deg + index * 180.0 / count", {0, 4, 6}},
      {"mistake.radians", "base_deg + index * 2 * pi / count", {0, 2, 6}},
      {"mistake.backwards", "base_deg - index * 360.0 / count", {0, 1, 6}},
  };
  return {exercise, [](Arguments in) { return staged_volley(Shape::ring, in[0], in[1], in[2]); }};
}

course::Challenge fan_challenge() {
  formula::Exercise exercise{
      .ranges = {{0, 170}, {10, 45}, {0, 11}, {1, 12}},
      .cases = {{90, 20, 0, 1}, {90, 20, 0, 2}, {90, 20, 4, 5}, {0, 20, 0, 3}}};
  exercise.reach = {any_base, {0, 90}, {0, 71}, {1, 72}};
  exercise.fair = [](Arguments in) { return in[2] < in[3]; };
  // An answer may bring an angle back into -180 to 180.
  exercise.also_right = [](Arguments, double expected, double got) {
    return std::abs(expected) > 179.9 && same_direction(got, expected);
  };
  exercise.showing = {
      .examples = {{90, 30, 3, 4}, {90, 30, 0, 5}, {90, 30, 0, 1}, {60, 20, 1, 3}, {0, 20, 0, 3}},
      .fits = [](Arguments in) { return in[1] >= 15 && in[1] * (in[3] - 1) <= 180; },
      .visible_error = 5};
  exercise.mistakes = {
      {"mistake.from_the_edge", "base_deg + index * step_deg", {60, 20, 2, 5}},
      {"mistake.integer_middle", "base_deg + (index - (count - 1) / 2) * step_deg", {90, 30, 1, 4}},
      {"mistake.half_count", "base_deg + (index - count / 2.0) * step_deg", {90, 30, 0, 1}},
      {"mistake.integer_half", "base_deg + (index - count / 2) * step_deg", {90, 30, 2, 4}},
      {"mistake.no_base", "(index - (count - 1) / 2.0) * step_deg", {90, 30, 1, 3}},
      {"mistake.backwards", "base_deg - (index - (count - 1) / 2.0) * step_deg", {90, 30, 0, 3}},
      {"mistake.brackets", "base_deg + index - (count - 1) / 2.0 * step_deg", {90, 30, 2, 3}},
      {"mistake.whole_width",
       "base_deg - step_deg / 2 + index * step_deg / (count - 1)",
       {90, 40, 0, 5}},
  };
  return {exercise, [](Arguments in) {
            const bool narrow = in[1] * (in[3] - 1) <= 150;
            std::vector<sim::Assignment> values =
                staged_volley(Shape::fan, in[0], in[2], in[3], narrow ? 130 : 0);
            values.push_back({"fan_step", in[1]});
            return values;
          }};
}

void declare_formulas(Builder& chapter) {
  constexpr Domain any = Domain::any;
  constexpr Domain from_zero = Domain::not_negative;
  chapter.formula("ring_step", ring_step, {Domain::positive});
  chapter.formula("ring_deg", ring_deg, {any, from_zero, Domain::positive});
  chapter.formula("fan_deg", fan_deg, {any, any, from_zero, Domain::positive});
  chapter.formula("stack_speed", stack_speed, {any, any, from_zero});
  chapter.formula("spiral_deg", spiral_deg, {any, any, from_zero});
  chapter.formula("gap_width", gap_width, {from_zero, from_zero, from_zero});
  chapter.formula("ship_fits", ship_fits, {any, from_zero});
  chapter.challenge("ring_deg", ring_challenge());
  chapter.challenge("fan_deg", fan_challenge());
}

void declare_bugs(Builder& chapter) {
  const std::string plain = " twist_deg=0 mirror=0 interval=40";
  chapter.bug({"one_too_many", "volley_angles", "shape=0 count=6" + plain});
  chapter.bug({"integer_step", "ring_deg", "shape=0 count=46" + plain});
  chapter.bug({"from_the_edge", "fan_deg", "shape=1 count=5" + plain});
  chapter.bug({"integer_middle", "fan_deg", "shape=1 count=4 aimed=1" + plain});
}

sound::Cues sounds(const Scene& scene) {
  const State& state = scene.state;
  const Staging& settings = scene.settings;
  sound::Cues cues;
  // Volleys that come faster than this would be heard as a buzz, so some are left out.
  constexpr int least_gap = 12;
  const int every = (least_gap - 1) / std::max(settings.interval, 1) + 1;
  if (state.since_volley == 0 && state.volley % every == 0)
    cues.emplace_back(settings.shape == Shape::ring ? Effect::ring : Effect::enemy_shot);
  if (settings.has_ship && state.hits > 0 && state.streak == 0) cues.emplace_back(Effect::hit);
  return cues;
}

}  // namespace

Vec2 gun_of(const Scene& scene) {
  return {scene.settings.gun_x, scene.settings.gun_y};
}

double base_of(const Scene& scene) {
  return scene.code.call<facing>(scene.state, scene.settings, false);
}

// As the bullets really leave, which a version of ring_step changes only in its own step.
double step_of(const Scene& scene) {
  const Staging& settings = scene.settings;
  return settings.shape != Shape::ring ? settings.fan_step
                                       : scene.code.call<ring_deg>(0, 1, settings.count) -
                                             scene.code.call<ring_deg>(0, 0, settings.count);
}

Angles angles_of(const Scene& scene) {
  const Angles angles = drawn_part(scene.code.call<volley_angles>(base_of(scene), scene.settings));
  return angles.empty() ? Angles{std::nan("")} : angles;
}

int picked_of(const Scene& scene) {
  return std::min(scene.settings.picked, scene.settings.count - 1);
}

double distance_of(const Scene& scene) {
  const Vec2 way = scene.state.ship - gun_of(scene);
  return movement::vector_length(way.x, way.y);
}

double gap_of(const Scene& scene) {
  return scene.code.call<gap_width>(distance_of(scene), step_of(scene),
                                    scene.settings.bullet_radius);
}

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("08_patterns", course::Part::techniques, course::starts_with<start>,
                  course::ticks_with<update>);
  chapter.vector_of<double>("double");
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  // No plot looks back in time, so a seek need not measure the ticks that it passes.
  chapter.pace({.plotted_ticks = 1});
  declare_loops(chapter);
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::patterns
