// What the app needs to know about chapter 7.
#include "chapters/07_aiming/chapter.h"

#include "chapters/06_movement/logic.h"
#include "chapters/07_aiming/challenges.h"
#include "common/course/builder.h"
#include "common/math/world.h"

namespace shmup::aiming {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using sound::Effect;

Vec2 guessed(const Scene& scene, int guesses) {
  return scene.code.call<guess>(scene.state, scene.settings, guesses);
}

double time_to(const Scene& scene, Vec2 point) {
  const Staging& settings = scene.settings;
  return scene.code.call<flight_time>(point.x - settings.from_x, point.y - settings.from_y,
                                      settings.speed);
}

double distance_between(Vec2 a, Vec2 b) {
  return movement::vector_length(b.x - a.x, b.y - a.y);
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  scene.needle_deg = scene.settings.dial_heading;
}

void tick(Scene& scene, Input input) {
  const Staging& settings = scene.settings;
  course::ticks_with<update>(scene, input);
  scene.needle_deg +=
      scene.code.call<turn_deg>(scene.needle_deg, settings.dial_target, settings.max_turn_deg);
  if (scene.state.ticks % shot_life == 0) scene.needle_deg = settings.dial_heading;
}

void follow_change(Scene& scene, std::string_view key) {
  State& state = scene.state;
  const Staging& settings = scene.settings;
  if (key == "ship_x") state.ship.x = settings.ship_x;
  if (key == "ship_y") state.ship.y = settings.ship_y;
  if (key.starts_with("ship_")) scene.code.call<fly_ship>(state, settings, Input());
  if (key.starts_with("dial")) scene.needle_deg = settings.dial_heading;
  // The count is of hits with this weapon, as it is set now.
  if (key == "max_turn_deg" || key == "ship_speed") state.hits = 0;
  if (key == "weapon" || key == "guesses") {
    // Starts afresh, so that nobody has to wait for the next pass.
    state = {.ship = state.ship};
    scene.code.call<fly_ship>(state, settings, Input());
    scene.code.call<shoot>(state, settings);
  }
}

void declare_parameters(Builder& chapter) {
  chapter.choice("weapon", &Settings::weapon, 4);
  chapter.slider("speed", &Settings::speed, {1, 12, 0.5, "px/tick"});
  chapter.slider("angle_deg", &Settings::angle_deg, {-180, 180, 1, "deg"});
  chapter.slider("max_turn_deg", &Settings::max_turn_deg, {0, 30, 0.5, "deg"});
  chapter.slider("ship_speed", &Settings::ship_speed, {0, 5, 0.5, "px/tick"});
  chapter.slider("guesses", &Settings::guesses, {1, 8});
  chapter.handle("from_x", &Settings::from_x, {0, world_width, 1, "px"});
  chapter.handle("from_y", &Settings::from_y, {0, world_height, 1, "px"});
  chapter.handle("ship_x", &Settings::ship_x, {0, world_width, 1, "px"});
  chapter.handle("ship_y", &Settings::ship_y, {0, world_height, 1, "px"});
  chapter.handle("dial", &Staging::dial, {0, 1});
  chapter.handle("dial_heading", &Staging::dial_heading, {-720, 720, 1, "deg"});
  chapter.handle("dial_target", &Staging::dial_target, {-720, 720, 1, "deg"});
  chapter.handle("zoom", &Staging::zoom, {0, 2 * world_width, 1, "px"});
  chapter.handle("zoom_x", &Staging::zoom_x, {0, world_width, 1, "px"});
  chapter.handle("zoom_y", &Staging::zoom_y, {0, world_height, 1, "px"});
  chapter.on_change(follow_change);
}

void declare_aim_readings(Builder& chapter) {
  chapter.reading("to_x", "px", [](const Scene& s) { return s.state.seen.x; });
  chapter.reading("to_y", "px", [](const Scene& s) { return s.state.seen.y; });
  chapter.reading("dx", "px", [](const Scene& s) { return s.state.seen.x - s.settings.from_x; });
  chapter.reading("dy", "px", [](const Scene& s) { return s.state.seen.y - s.settings.from_y; });
  chapter.reading("aim", "deg", [](const Scene& s) {
    return s.code.call<aim_deg>(s.settings.from_x, s.settings.from_y, s.state.seen.x,
                                s.state.seen.y);
  });
  chapter.reading("vx", "px", [](const Scene& s) {
    return s.code.call<velocity_x>(s.settings.speed, s.code.call<gun_deg>(s.state, s.settings));
  });
  chapter.reading("vy", "px", [](const Scene& s) {
    return s.code.call<velocity_y>(s.settings.speed, s.code.call<gun_deg>(s.state, s.settings));
  });
  chapter.reading("shot_x", "px", [](const Scene& s) { return newest_shot(s).at.x; });
  chapter.reading("shot_y", "px", [](const Scene& s) { return newest_shot(s).at.y; });
  chapter.reading("hits", "", [](const Scene& s) { return 1.0 * s.state.hits; });
}

void declare_chase_readings(Builder& chapter) {
  chapter.reading("heading_deg", "deg", [](const Scene& s) { return turning(s).heading_deg; });
  chapter.reading("target_deg", "deg", [](const Scene& s) { return turning(s).target_deg; });
  chapter.reading("gap_deg", "deg", [](const Scene& s) { return turning(s).gap; });
  chapter.reading("shorter", "deg", [](const Scene& s) { return turning(s).shorter; });
  chapter.reading("turn", "deg", [](const Scene& s) { return turning(s).turn; });
  chapter.reading("time", "ticks", [](const Scene& s) {
    return time_to(s, guessed(s, guesses_made(s.settings) - 1));
  });
  chapter.reading("lead", "px", [](const Scene& s) {
    return distance_between(s.state.seen, guessed(s, guesses_made(s.settings)));
  });
  chapter.reading("miss", "px",
                  [](const Scene& s) { return miss_after(s, guesses_made(s.settings)); });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"angle_deg", "angle", Hue::yellow});
  chapter.quantity({"theta", "θ", Hue::yellow});
  chapter.quantity({"speed", "speed", Hue::blue});
  chapter.quantity({"vx", "vx", Hue::orange, {"velocity_x"}});
  chapter.quantity({"vy", "vy", Hue::cyan, {"velocity_y"}});
  chapter.quantity({"dx", "dx", Hue::orange});
  chapter.quantity({"dy", "dy", Hue::cyan});
  chapter.quantity({"aim", "aim", Hue::yellow, {"aim_deg", "vector_deg"}});
  chapter.quantity({"heading_deg", "heading", Hue::orange});
  chapter.quantity({"target_deg", "target", Hue::cyan});
  chapter.quantity({"gap_deg", "gap", Hue::pink, {"gap"}});
  chapter.quantity({"shorter", "shorter", Hue::green, {"wrap_deg"}});
  chapter.quantity({"max_turn_deg", "limit", Hue::violet});
  chapter.quantity({"turn", "turn", Hue::white, {"turn_deg"}});
  chapter.quantity({"time", "time", Hue::violet, {"flight_time"}});
  chapter.quantity({"ship_speed", "ship speed", Hue::white});
  chapter.quantity({"lead", "lead", Hue::green, {"lead_distance"}});
  chapter.quantity({"guesses", "guesses", Hue::yellow});
  chapter.quantity({"miss", "miss", Hue::pink});
}

void declare_formulas(Builder& chapter) {
  chapter.formula("velocity_x", velocity_x);
  chapter.formula("velocity_y", velocity_y);
  chapter.formula("vector_deg", vector_deg);
  chapter.formula("aim_deg", aim_deg);
  chapter.formula("wrap_deg", wrap_deg);
  chapter.formula("turn_deg", turn_deg, {Domain::any, Domain::any, Domain::not_negative});
  chapter.formula("flight_time", flight_time, {Domain::any, Domain::any, Domain::positive});
  chapter.formula("lead_distance", lead_distance, {Domain::not_negative, Domain::not_negative});
  chapter.challenge("aim_deg", aim_challenge());
  chapter.challenge("turn_deg", turn_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"swapped_arguments", "aim_deg", "zoom=0 weapon=1"});
  chapter.bug({"plain_atan", "aim_deg", "zoom=0 weapon=1 ship_x=140 ship_y=130"});
  chapter.bug({"long_way", "turn_deg",
               "zoom=0 weapon=2 angle_deg=150 max_turn_deg=3 ship_speed=0 from_x=450 from_y=220 "
               "ship_x=190 ship_y=140"});
  chapter.bug(
      {"piled_leads", "lead_point",
       "zoom=0 weapon=3 guesses=2 ship_speed=2.5 from_x=100 from_y=370 ship_x=200 ship_y=130"});
}

sound::Cues sounds(const Scene& scene) {
  const State& state = scene.state;
  sound::Cues cues;
  if (scene.settings.dial) return cues;
  if (newest_shot(scene).life == shot_life) cues.emplace_back(Effect::enemy_shot);
  if (state.hits > 0 && state.hit_tick == state.ticks) cues.emplace_back(Effect::hit);
  return cues;
}

}  // namespace

const Shot& newest_shot(const Scene& scene) {
  return nearest_element(scene.state.shots, scene.state.newest);
}

Turning turning(const Scene& scene) {
  const Staging& settings = scene.settings;
  const Shot& missile = newest_shot(scene);
  const Vec2 ship = scene.state.ship;
  const double heading = settings.dial ? scene.needle_deg : missile.heading_deg;
  const double target = settings.dial
                            ? settings.dial_target
                            : scene.code.call<aim_deg>(missile.at.x, missile.at.y, ship.x, ship.y);
  return {heading, target, target - heading, scene.code.call<wrap_deg>(target - heading),
          scene.code.call<turn_deg>(heading, target, settings.max_turn_deg)};
}

int guesses_made(const Staging& settings) {
  return settings.weapon == Weapon::leading ? settings.guesses : 1;
}

Vec2 ship_on_arrival(const Scene& scene, Vec2 point) {
  return scene.state.seen + scene.state.ship_velocity * time_to(scene, point);
}

double miss_after(const Scene& scene, int guesses) {
  const Vec2 point = guessed(scene, guesses);
  return distance_between(point, ship_on_arrival(scene, point));
}

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("07_aiming", course::Part::techniques, restart, tick);
  declare_parameters(chapter);
  declare_aim_readings(chapter);
  declare_chase_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.pace({.plotted_ticks = shot_life});
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::aiming
