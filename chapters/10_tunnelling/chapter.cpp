// What the app needs to know about chapter 10.
#include "chapters/10_tunnelling/chapter.h"

#include "common/course/builder.h"

namespace shmup::tunnelling {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using sound::Effect;

double shots_stopped(const Scene& scene) {
  const auto& shots = scene.state.shots;
  return static_cast<double>(
      std::count_if(shots.begin(), shots.end(), [](const Shot& shot) { return shot.stopped; }));
}

void declare_parameters(Builder& chapter) {
  chapter.choice("exhibit", &Settings::exhibit, 4);
  chapter.slider("shot_speed", &Settings::shot_speed, {10, 300, 5, "px/tick"});
  chapter.slider("wall_w", &Settings::wall_w, {2, 120, 2, "px"});
  chapter.toggle("swept", &Settings::swept);
  chapter.slider("ship_radius", &Settings::ship_radius, {1, 30, 1, "px"});
  chapter.slider("margin", &Settings::margin, {0, 60, 1, "px"});
  chapter.slider("radius", &Staging::radius, {0, 120, 1, "px"});

  chapter.handle("wall_x", &Settings::wall_x, {120, 520, 2, "px"});
  const course::Limits place = {-1000, 1000, 0.125, "px"};
  const course::Limits size = {0.125, 1000, 0.125, "px"};
  chapter.handle("box_x", &Staging::box_x, place);
  chapter.handle("box_y", &Staging::box_y, place);
  chapter.handle("box_w", &Staging::box_w, size);
  chapter.handle("box_h", &Staging::box_h, size);
  chapter.handle("circle_x", &Staging::circle_x, place);
  chapter.handle("circle_y", &Staging::circle_y, place);
  chapter.handle("orbit", &Staging::orbit, {});
  chapter.handle("from_x", &Staging::from_x, place);
  chapter.handle("from_y", &Staging::from_y, place);
  chapter.handle("to_x", &Staging::to_x, place);
  chapter.handle("to_y", &Staging::to_y, place);
  chapter.handle("view_x", &Staging::view_x, place);
  chapter.handle("view_y", &Staging::view_y, place);
  chapter.handle("view_w", &Staging::view_w, {1, 3000, 1, "px"});
  chapter.on_change(
      [](Scene& s, std::string_view) { s.code.call<fire_volley>(s.state, s.settings); });
}

void declare_readings(Builder& chapter) {
  chapter.reading("x", "px", [](const Scene& s) { return subject_of(s).box.x; });
  chapter.reading("y", "px", [](const Scene& s) { return subject_of(s).box.y; });
  chapter.reading("w", "px", [](const Scene& s) { return subject_of(s).box.w; });
  chapter.reading("h", "px", [](const Scene& s) { return subject_of(s).box.h; });
  chapter.reading("cx", "px", [](const Scene& s) { return subject_of(s).centre.x; });
  chapter.reading("cy", "px", [](const Scene& s) { return subject_of(s).centre.y; });
  chapter.reading("r", "px", [](const Scene& s) { return subject_of(s).radius; });
  chapter.reading("distance", "px", [](const Scene& s) { return subject_of(s).distance(s.code); });
  chapter.reading("hit", "", [](const Scene& s) { return subject_of(s).hit(s.code) ? 1.0 : 0; });
  chapter.reading("x0", "px", [](const Scene& s) { return subject_of(s).from.x; });
  chapter.reading("y0", "px", [](const Scene& s) { return subject_of(s).from.y; });
  chapter.reading("x1", "px", [](const Scene& s) { return subject_of(s).to.x; });
  chapter.reading("y1", "px", [](const Scene& s) { return subject_of(s).to.y; });
  chapter.reading("in_x", "", [](const Scene& s) { return x_window(subject_of(s), s.code).enter; });
  chapter.reading("out_x", "",
                  [](const Scene& s) { return x_window(subject_of(s), s.code).leave; });
  chapter.reading("in_y", "", [](const Scene& s) { return y_window(subject_of(s), s.code).enter; });
  chapter.reading("out_y", "",
                  [](const Scene& s) { return y_window(subject_of(s), s.code).leave; });
  chapter.reading("t", "", [](const Scene& s) { return subject_of(s).time(s.code); });
  chapter.reading("stopped", "", shots_stopped);
  chapter.reading("tunnelled", "", [](const Scene& s) { return lanes - shots_stopped(s); });
  chapter.reading("graze_count", "", [](const Scene& s) { return 1.0 * s.state.ship.grazed; });
  chapter.reading("streak", "", [](const Scene& s) { return 1.0 * s.state.ship.streak; });
  chapter.reading("hits", "", [](const Scene& s) { return 1.0 * s.state.ship.hits; });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"box", "box", Hue::blue, {"x", "y", "h"}});
  chapter.quantity({"w", "w", Hue::blue, {"wall_w"}});
  chapter.quantity({"centre", "centre", Hue::white, {"cx", "cy"}});
  chapter.quantity({"r", "r", Hue::violet, {"radius", "ship_radius"}});
  chapter.quantity({"near_x", "near_x", Hue::green, {"nearest_x", "near_y"}});
  chapter.quantity({"gap_x", "gap_x", Hue::orange});
  chapter.quantity({"gap_y", "gap_y", Hue::cyan});
  chapter.quantity({"margin", "margin", Hue::yellow});
  chapter.quantity({"shot_speed", "speed", Hue::pink});
  chapter.quantity({"share", "share", Hue::green, {"caught_share"}});
  chapter.quantity({"x0", "x₀", Hue::white});
  chapter.quantity({"y0", "y₀", Hue::white});
  chapter.quantity({"x1", "x₁", Hue::pink});
  chapter.quantity({"y1", "y₁", Hue::pink});
  chapter.quantity({"dx", "dx", Hue::pink, {"dy"}});
  chapter.quantity(
      {"in_x", "in_x", Hue::orange, {"x_window", "out_x", "left", "right", "enter_time"}});
  chapter.quantity({"in_y", "in_y", Hue::cyan, {"y_window", "out_y", "top", "bottom"}});
  chapter.quantity({"enter", "enter", Hue::green});
  chapter.quantity({"leave", "leave", Hue::violet});
  chapter.quantity({"t", "t", Hue::yellow});
}

void declare_formulas(Builder& chapter) {
  constexpr Domain any = Domain::any;
  constexpr Domain radius = Domain::not_negative;
  constexpr Domain size = Domain::positive;
  chapter.formula("nearest_x", nearest_x, {any, any, size});
  chapter.formula("circle_rect_hit", circle_rect_hit, {any, any, radius, any, any, size, size});
  chapter.formula("caught_share", caught_share, {size, size});
  chapter.formula("edge_time", edge_time);
  chapter.formula("enter_time", enter_time, {any, any, any, size});
  chapter.formula("shared_time", shared_time);
  chapter.formula("sweep_time", sweep_time, {any, any, any, any, any, any, size, size});
  chapter.challenge("circle_rect_hit", circle_rect_hit_challenge());
  chapter.challenge("sweep_time", sweep_time_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"square_corners", "circle_rect_hit",
               "exhibit=0 orbit=0 circle_x=415 circle_y=165 radius=40"});
  chapter.bug({"graze_every_tick", "count_graze", "exhibit=1 ship_radius=4"});
  chapter.bug(
      {"left_edge_first", "sweep_time", "exhibit=3 from_x=500 from_y=240 to_x=180 to_y=240"});
  chapter.bug({"endless_move", "shared_time", "exhibit=3 from_x=140 from_y=275 to_x=220 to_y=255"});
}

void tick(Scene& scene, Input input) {
  scene.ship_before = scene.state.ship;
  course::ticks_with<update>(scene, input);
}

sound::Cues sounds(const Scene& scene) {
  const State& state = scene.state;
  sound::Cues cues;
  if (state.ship.grazed > scene.ship_before.grazed) cues.emplace_back(Effect::pickup);
  if (state.ship.hits > scene.ship_before.hits) cues.emplace_back(Effect::hurt);
  if (scene.settings.exhibit != Exhibit::volley || state.volley_ticks % slow_motion != 0)
    return cues;
  const int moves = state.volley_ticks / slow_motion;
  if (moves == 1) cues.emplace_back(Effect::shot);
  for (const Shot& shot : state.shots) {
    if (shot.stopped && shot.moves == moves) cues.emplace_back(Effect::hit);
  }
  return cues;
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("10_tunnelling", course::Part::techniques, course::starts_with<start>, tick);
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::tunnelling
