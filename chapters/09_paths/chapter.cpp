// What the app needs to know about chapter 9.
#include "chapters/09_paths/chapter.h"

#include "chapters/06_movement/logic.h"
#include "common/course/builder.h"

namespace shmup::paths {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using Arguments = std::span<const double>;

// While the time is held, every enemy is at that share of its flight.
void line_up_at(Scene& scene, int age) {
  const Staging& settings = scene.settings;
  if (settings.by_hand) age = static_cast<int>(std::round(settings.hand_u * settings.duration));
  scene.code.call<line_up>(scene.state, age, settings);
  if (!settings.by_hand) return;
  const double t = t_of(scene);
  for (Enemy& enemy : scene.state.enemies)
    enemy.position = scene.code.call<position_at>(t, enemy.path, settings.curve);
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  if (scene.settings.by_hand) line_up_at(scene, 0);
}

void tick(Scene& scene, Input input) {
  course::ticks_with<update>(scene, input);
  if (scene.settings.by_hand) line_up_at(scene, 0);
}

void declare_parameters(Builder& chapter) {
  chapter.choice("curve", &Settings::curve, 3);
  chapter.choice("easing", &Settings::easing, 4);
  chapter.slider("duration", &Settings::duration, {10, 600, 5, "ticks"});
  chapter.slider("enemies", &Settings::enemies, {1, max_enemies});
  chapter.slider("delay", &Settings::delay, {0, 60, 1, "ticks"});
  chapter.slider("scroll_speed", &Settings::scroll_speed, {0, 10, 0.5, "px/tick"});
  chapter.slider("depth", &Settings::depth, {1, 8, 0.25});
  chapter.toggle("by_hand", &Staging::by_hand);
  chapter.handle("hand_u", &Staging::hand_u, {0, 1, 0.01});
  const course::Limits across = {0, field.w, 1, "px"};
  const course::Limits down = {0, field.h, 1, "px"};
  chapter.handle("a_x", &Settings::a_x, across);
  chapter.handle("a_y", &Settings::a_y, down);
  chapter.handle("c_x", &Settings::c_x, across);
  chapter.handle("c_y", &Settings::c_y, down);
  chapter.handle("d_x", &Settings::d_x, across);
  chapter.handle("d_y", &Settings::d_y, down);
  chapter.handle("b_x", &Settings::b_x, across);
  chapter.handle("b_y", &Settings::b_y, down);
  chapter.on_change([](Scene& s, std::string_view) { line_up_at(s, leader(s).age); });
}

double worst_miss(const Scene& scene) {
  double worst = 0;
  for (const Vec2 hoop : hoops_of(scene)) worst = std::max(worst, miss_of(scene, hoop));
  return worst;
}

void declare_readings(Builder& chapter) {
  chapter.reading("age", "ticks", [](const Scene& s) { return 1.0 * leader(s).age; });
  chapter.reading("u", "", u_of);
  chapter.reading("t", "", t_of);
  chapter.reading("x", "px", [](const Scene& s) { return leader(s).position.x; });
  chapter.reading("y", "px", [](const Scene& s) { return leader(s).position.y; });
  // The formula panel works out the x axis, so these are the points' x.
  chapter.reading("a", "px", [](const Scene& s) { return s.settings.a_x; });
  chapter.reading("c", "px", [](const Scene& s) { return s.settings.c_x; });
  chapter.reading("d", "px", [](const Scene& s) { return s.settings.d_x; });
  chapter.reading("b", "px", [](const Scene& s) { return s.settings.b_x; });
  chapter.reading("to_go", "px", [](const Scene& s) {
    return distance_between(leader(s).position, leader(s).path.b);
  });
  chapter.reading("miss", "px", worst_miss);
  chapter.reading("scroll", "px", [](const Scene& s) { return s.state.scroll; });
  chapter.reading("home_x", "px", [](const Scene&) { return planet_home_x; });
  chapter.reading("width", "px", [](const Scene&) { return field.w; });
  chapter.reading("planet_x", "px", planet_x_of);
  chapter.reading("planet_speed", "px/tick", planet_speed_of);
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"a", "a", Hue::green});
  chapter.quantity({"b", "b", Hue::pink});
  chapter.quantity({"c", "c", Hue::cyan});
  chapter.quantity({"d", "d", Hue::blue});
  chapter.quantity({"p", "p", Hue::violet});
  chapter.quantity({"q", "q", Hue::yellow});
  chapter.quantity({"t", "t", Hue::orange, {"ease_in", "ease_out", "ease_in_out"}});
  chapter.quantity({"u", "u", Hue::yellow, {"time_share"}});
  chapter.quantity({"enemy_x", "x", Hue::white, {"mix", "bezier", "cubic_bezier"}});
  chapter.quantity({"age", "age", Hue::blue});
  chapter.quantity({"duration", "duration", Hue::violet});
  chapter.quantity({"home_x", "home", Hue::green});
  chapter.quantity({"scroll", "scroll", Hue::yellow, {"scroll_speed"}});
  chapter.quantity({"depth", "depth", Hue::violet});
  chapter.quantity({"width", "width", Hue::pink});
  chapter.quantity({"planet_x", "planet x", Hue::orange, {"parallax_x", "planet_speed"}});
}

course::Challenge ease_challenge() {
  formula::Exercise exercise{.ranges = {{0, 1}}};
  for (int step = 0; step <= 64; ++step) exercise.cases.push_back({step / 64.0});
  exercise.showing = {.examples = {{0.25}, {0.75}, {0.5}}, .visible_error = 0.03};
  exercise.mistakes = {
      {"mistake.steady", "u", {0.25}},
      {"mistake.only_in", "u * u", {0.5}},
      {"mistake.only_out", "1 - (1 - u) * (1 - u)", {0.5}},
      {"mistake.swapped_easings", "lerp(1 - (1 - u) * (1 - u), u * u, u)", {0.25}},
      {"mistake.unmirrored", "lerp(u * u, (1 - u) * (1 - u), u)", {1}},
      {"mistake.cosine_ease", "(1 - cos(pi * u)) / 2", {0.25}},
      {"mistake.two_halves", "u < 0.5 ? 2 * u * u : 1 - 2 * (1 - u) * (1 - u)", {0.25}},
  };
  return {
      exercise, [](Arguments in) -> std::vector<sim::Assignment> {
        return {{"easing", static_cast<double>(Easing::in_out)}, {"by_hand", 1}, {"hand_u", in[0]}};
      }};
}

course::Challenge bezier_challenge() {
  formula::Exercise exercise{.ranges = {{60, 600}, {60, 600}, {60, 600}, {0, 1}}};
  for (int step = 0; step <= 16; ++step) exercise.cases.push_back({100, 200, 500, step / 16.0});
  // The game's curves start and turn off the screen, and a row of enemies ends past it.
  exercise.reach = {{-60, 900}, {-60, 900}, {-60, 900}, {0, 1}};
  const formula::Inputs halfway = {100, 200, 500, 0.5};
  const formula::Inputs early = {100, 200, 500, 0.25};
  exercise.showing = {.examples = {halfway, early, {100, 200, 500, 0.75}, {500, 100, 300, 0.5}},
                      .fits =
                          [](Arguments in) {
                            return std::min({std::abs(in[0] - in[1]), std::abs(in[1] - in[2]),
                                             std::abs(in[0] - in[2])}) >= 100;
                          },
                      .visible_error = 15};
  exercise.mistakes = {
      {"mistake.no_control", "lerp(a, b, t)", halfway},
      {"mistake.only_p", "lerp(a, c, t)", halfway},
      {"mistake.no_two", "(1 - t) * (1 - t) * a + (1 - t) * t * c + t * t * b", halfway},
      {"mistake.reversed", "lerp(lerp(b, c, t), lerp(c, a, t), t)", early},
      {"mistake.control_last", "lerp(lerp(a, b, t), lerp(b, c, t), t)", halfway},
      {"mistake.average", "(lerp(a, c, t) + lerp(c, b, t)) / 2", early},
      {"mistake.corner", "t < 0.5 ? lerp(a, c, 2 * t) : lerp(c, b, 2 * t - 1)", halfway},
      {"mistake.no_q", "lerp(lerp(a, c, t), b, t)", halfway},
  };
  return {exercise, [](Arguments in) -> std::vector<sim::Assignment> {
            return {{"curve", static_cast<double>(Curve::bezier)},
                    {"easing", static_cast<double>(Easing::steady)},
                    {"a_x", in[0]},
                    {"c_x", in[1]},
                    {"b_x", in[2]},
                    {"a_y", 240},
                    {"c_y", 30},
                    {"b_y", 170},
                    {"by_hand", 1},
                    {"hand_u", in[3]}};
          }};
}

void declare_formulas(Builder& chapter) {
  chapter.formula("mix", mix);
  chapter.formula("time_share", time_share, {Domain::not_negative, Domain::positive});
  chapter.formula("ease_in", ease_in);
  chapter.formula("ease_out", ease_out);
  chapter.formula("ease_in_out", ease_in_out);
  chapter.formula("bezier", bezier);
  chapter.formula("cubic_bezier", cubic_bezier);
  chapter.formula("parallax_x", parallax_x,
                  {Domain::any, Domain::any, Domain::positive, Domain::positive});
  chapter.challenge("ease_in_out", ease_challenge());
  chapter.challenge("bezier", bezier_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"integer_share", "time_share", "by_hand=0"});
  chapter.bug({"no_clamp", "time_share", "easing=0 by_hand=0"});
  chapter.bug({"chasing", "fly", "curve=0 by_hand=0 enemies=1"});
  chapter.bug({"negative_remainder", "parallax_x", "scroll_speed=6 depth=2"});
}

}  // namespace

const Enemy& leader(const Scene& scene) {
  return scene.state.enemies[0];
}

double time_used(const Scene& scene, const Enemy& enemy) {
  const Staging& settings = scene.settings;
  return settings.by_hand ? settings.hand_u
                          : scene.code.call<time_share>(enemy.age, settings.duration);
}

double u_of(const Scene& scene) {
  return time_used(scene, leader(scene));
}

double t_of(const Scene& scene) {
  return scene.code.call<eased>(u_of(scene), scene.settings.easing);
}

Vec2 point_at(const Scene& scene, double t) {
  return scene.code.call<position_at>(t, leader(scene).path, scene.settings.curve);
}

double distance_between(Vec2 from, Vec2 to) {
  return movement::vector_length(to.x - from.x, to.y - from.y);
}

std::vector<Vec2> hoops_of(const Scene& scene) {
  if (scene.settings.curve == Curve::cubic) return {{461, 125}, {179, 125}};
  return {{320, 135}};
}

double miss_of(const Scene& scene, Vec2 hoop) {
  constexpr int samples = 128;
  const auto& [a, c, d, b] = leader(scene).path;
  const std::tuple curve(scene.code, scene.settings.curve, a, c, d, b);
  if (std::exchange(scene.misses_for, curve) != curve) scene.misses.clear();
  for (const auto& [known, miss] : scene.misses) {
    if (known == hoop) return miss;
  }
  const double miss = scene.together([&] {
    double nearest = distance_between(point_at(scene, 0), hoop);
    for (int i = 1; i <= samples; ++i) {
      nearest = std::min(nearest, distance_between(point_at(scene, 1.0 * i / samples), hoop));
    }
    return nearest;
  });
  scene.misses.emplace_back(hoop, miss);
  return miss;
}

double planet_x_of(const Scene& scene) {
  return scene.code.call<parallax_x>(planet_home_x, scene.state.scroll, scene.settings.depth,
                                     field.w);
}

double planet_speed_of(const Scene& scene) {
  const Staging& settings = scene.settings;
  return planet_home_x -
         scene.code.call<parallax_x>(planet_home_x, settings.scroll_speed, settings.depth, field.w);
}

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("09_paths", course::Part::techniques, restart, tick);
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.pace({.plotted_ticks = 240});
  return chapter.finish(draw, plot);
}

}  // namespace shmup::paths
