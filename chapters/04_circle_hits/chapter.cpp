// What the app needs to know about chapter 4.
#include "chapters/04_circle_hits/chapter.h"

#include "chapters/04_circle_hits/logic_fit.h"
#include "common/course/builder.h"

namespace shmup::circle_hits {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using sound::Effect;

double dx_of(const Scene& scene) {
  return enemy_circle(scene).x - our_circle(scene).x;
}

double dy_of(const Scene& scene) {
  return enemy_circle(scene).y - our_circle(scene).y;
}

void follow_change(Scene& scene, std::string_view key) {
  Body& ship = scene.state.ship;
  if (ship.alive && (key == "ship_x" || key == "ship_y")) {
    ship = scene.code.call<body_at>(scene.settings.ship_x, scene.settings.ship_y, ship.size);
  }
  choose_pair(scene);
}

void declare_parameters(Builder& chapter) {
  constexpr course::Limits radius = {0, 150, 1, "px"};
  constexpr course::Limits place = {-1000, 1000, 0.125, "px"};
  chapter.slider("ship_radius", &Settings::ship_radius, radius);
  chapter.slider("enemy_radius", &Settings::enemy_radius, radius);
  chapter.slider("shot_radius", &Settings::shot_radius, radius);
  chapter.handle("ship_x", &Settings::ship_x, place);
  chapter.handle("ship_y", &Settings::ship_y, place);
  chapter.handle("enemy_x", &Staging::enemy_x, place);
  chapter.handle("enemy_y", &Staging::enemy_y, place);
  chapter.handle("drifting", &Staging::drifting, {});
  chapter.handle("layout", &Staging::layout, {0, 2});
  chapter.handle("close_up", &Staging::close_up, {0, 2000, 1, "px"});
  chapter.handle("view_x", &Staging::view_x, place);
  chapter.handle("view_y", &Staging::view_y, place);
  chapter.slider("fit_r", &Staging::fit_r, {10, 100, 1, "percent"});
  chapter.on_change(follow_change);
}

void declare_readings(Builder& chapter) {
  chapter.reading("x0", "px", [](const Scene& s) { return our_circle(s).x; });
  chapter.reading("y0", "px", [](const Scene& s) { return our_circle(s).y; });
  chapter.reading("r0", "px", [](const Scene& s) { return our_circle(s).r; });
  chapter.reading("x1", "px", [](const Scene& s) { return enemy_circle(s).x; });
  chapter.reading("y1", "px", [](const Scene& s) { return enemy_circle(s).y; });
  chapter.reading("r1", "px", [](const Scene& s) { return enemy_circle(s).r; });
  chapter.reading("dx", "px", dx_of);
  chapter.reading("dy", "px", dy_of);
  chapter.reading("distance", "px", [](const Scene& s) {
    return s.code.call<distance_between>(our_circle(s), enemy_circle(s));
  });
  chapter.reading("reach", "px", reach_of);
  chapter.reading("gap", "px", [](const Scene& s) {
    return s.code.call<gap_between>(our_circle(s), enemy_circle(s));
  });
  chapter.reading("distance_squared", "px2",
                  [](const Scene& s) { return s.code.call<distance_squared>(dx_of(s), dy_of(s)); });
  chapter.reading("reach_squared", "px2", [](const Scene& s) { return reach_of(s) * reach_of(s); });
  chapter.reading("hit", "", [](const Scene& s) { return pair_hits(s) ? 1.0 : 0.0; });
  chapter.reading("corner", "px", [](const Scene& s) { return s.pair.enemy.left; });
  chapter.reading("picture_size", "px", [](const Scene& s) { return s.pair.enemy.size; });
  chapter.reading("score", "", [](const Scene& s) { return 1.0 * s.state.score; });
  chapter.reading("alive", "", [](const Scene& s) { return s.state.ship.alive ? 1.0 : 0.0; });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"dx", "dx", Hue::orange});
  chapter.quantity({"dy", "dy", Hue::cyan});
  chapter.quantity({"distance", "distance", Hue::white});
  chapter.quantity({"distance_squared", "distance²", Hue::white});
  chapter.quantity({"reach", "reach", Hue::violet, {"circle_reach"}});
  chapter.quantity({"r0", "r₀", Hue::violet, {"ship_radius", "shot_radius"}});
  chapter.quantity({"r1", "r₁", Hue::violet, {"enemy_radius"}});
  chapter.quantity({"x0", "x₀", Hue::blue});
  chapter.quantity({"y0", "y₀", Hue::blue});
  chapter.quantity({"x1", "x₁", Hue::pink, {"picture_centre"}});
  chapter.quantity({"y1", "y₁", Hue::pink});
  chapter.quantity({"corner", "corner", Hue::yellow});
  chapter.quantity({"picture_size", "size", Hue::green});
  chapter.quantity({"fit_r", "kept", Hue::violet});
  chapter.quantity({"area_left", "area left", Hue::orange, {"circle_area_left"}});
  chapter.quantity({"covered", "covered", Hue::green});
  chapter.quantity({"tight_box", "tight box", Hue::yellow});
  chapter.quantity({"fitted_circle", "fitted circle", Hue::violet});
}

// Two circles that touch exactly. Whole-number triangles keep a square root exact too.
formula::Inputs touching_circles(Random& random) {
  constexpr std::array<std::array<double, 3>, 6> triangles = {
      {{0, 4, 4}, {3, 4, 5}, {5, 12, 13}, {8, 15, 17}, {7, 24, 25}, {20, 21, 29}}};
  const auto& sides = triangles[random.next() % triangles.size()];
  const double scale = random.whole(1, 6) / 2.0;
  double dx = sides[0] * scale * (random.whole(0, 1) == 0 ? 1 : -1);
  double dy = sides[1] * scale * (random.whole(0, 1) == 0 ? 1 : -1);
  if (random.whole(0, 1) == 0) std::swap(dx, dy);
  const double reach = sides[2] * scale;
  const double r0 = random.whole(1, static_cast<int>(2 * reach) - 1) / 2.0;
  const double x0 = random.whole(40, 600);
  const double y0 = random.whole(40, 440);
  return {x0, y0, r0, x0 + dx, y0 + dy, reach - r0};
}

// The two circles alone and at rest, in a close-up that holds them both.
std::vector<sim::Assignment> stage_circles(std::span<const double> in) {
  const Circle a = {in[0], in[1], in[2]};
  const Circle b = {in[3], in[4], in[5]};
  const double left = std::min(a.x - a.r, b.x - b.r);
  const double right = std::max(a.x + a.r, b.x + b.r);
  const double top = std::min(a.y - a.r, b.y - b.r);
  const double bottom = std::max(a.y + a.r, b.y + b.r);
  return {{"layout", static_cast<int>(Layout::pair)},
          {"drifting", 0},
          {"ship_x", a.x},
          {"ship_y", a.y},
          {"ship_radius", a.r},
          {"enemy_x", b.x},
          {"enemy_y", b.y},
          {"enemy_radius", b.r},
          {"close_up", 1.4 * std::max(bottom - top, (right - left) / 1.5)},
          {"view_x", (left + right) / 2},
          {"view_y", (top + bottom) / 2}};
}

course::Challenge circles_hit_challenge() {
  constexpr formula::Range across = {-40, 680};
  constexpr formula::Range down = {-40, 520};
  constexpr formula::Range radius = {0.5, 100};
  const formula::Inputs touching = {0, 0, 2, 4, -3, 3};
  const formula::Inputs overlapping = {0, 0, 3, 4, -3, 3};
  const formula::Inputs apart = {0, 0, 2, 4, -3, 2};
  formula::Exercise exercise{
      .ranges = {across, down, radius, across, down, radius},
      .cases = {{0, 0, 2, 3, 4, 3}, {0, 0, 2, 3, 4, 2.999}, {9, 9, 2, 9, 9, 2}, {0, 0, 9, 1, 1, 1}},
      .boundary = touching_circles};
  // The stripes ask about every place in the widest close-up.
  constexpr formula::Range anywhere = {-4000, 4000};
  exercise.reach = {anywhere, anywhere, {0, 150}, anywhere, anywhere, {0, 150}};
  // Two bare points on one spot: 0 against 0, or 0 / 0 for an answer that divides by the reach.
  exercise.fair = [](std::span<const double> in) {
    return in[2] + in[5] > 0 || in[0] != in[3] || in[1] != in[4];
  };
  exercise.showing = {.examples = {overlapping,
                                   apart,
                                   touching,
                                   {0, 0, 3, -4, 3, 3},
                                   {0, 0, 2, -4, 3, 2},
                                   {0, 0, 6, 2, 1, 2}},
                      .fits = [](std::span<const double> in) {
                        return 8 * std::min(in[2], in[5]) >=
                               std::hypot(in[3] - in[0], in[4] - in[1]) + in[2] + in[5];
                      }};
  const std::string sides = "const double dx = x1 - x0; const double dy = y1 - y0; return ";
  const std::string area = sides + "dx * dx + dy * dy ";
  exercise.mistakes = {
      {"mistake.touching", area + "< pow(r0 + r1, 2)", touching},
      {"mistake.only_touching", area + "== pow(r0 + r1, 2)", overlapping},
      {"mistake.reach_not_squared", area + "<= r0 + r1", overlapping},
      {"mistake.reach_not_squared", area + "< r0 + r1", overlapping},
      {"mistake.radii_squared", area + "<= r0 * r0 + r1 * r1", overlapping},
      {"mistake.radii_squared", area + "< r0 * r0 + r1 * r1", overlapping},
      {"mistake.brackets", area + "<= r0 + r1 * r0 + r1", overlapping},
      {"mistake.backwards", area + ">= pow(r0 + r1, 2)", apart},
      {"mistake.backwards", area + "> pow(r0 + r1, 2)", apart},
      {"mistake.one_radius", area + "<= r0 * r0", overlapping},
      {"mistake.one_radius", area + "<= r1 * r1", overlapping},
      {"mistake.root_and_square", sides + "hypot(dx, dy) <= pow(r0 + r1, 2)", apart},
      {"mistake.diamond", sides + "abs(dx) + abs(dy) <= r0 + r1", overlapping},
      {"mistake.box", sides + "abs(dx) <= r0 + r1 && abs(dy) <= r0 + r1", apart},
      {"mistake.added_centres", "hypot(x1 + x0, y1 + y0) <= r0 + r1", {4, 4, 3, 8, 1, 3}},
  };
  return {exercise, stage_circles};
}

void declare_formulas(Builder& chapter) {
  constexpr Domain any = Domain::any;
  constexpr Domain length = Domain::not_negative;
  chapter.formula("circle_reach", circle_reach, {length, length});
  chapter.formula("distance_squared", distance_squared);
  chapter.formula("hit_by_root", hit_by_root, {any, any, length});
  chapter.formula("circles_hit", circles_hit, {any, any, length, any, any, length});
  chapter.formula("picture_centre", picture_centre, {any, Domain::positive});
  chapter.formula("circle_area_left", circle_area_left, {length});
  chapter.challenge("circles_hit", circles_hit_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"reach_not_squared", "circles_hit"});
  chapter.bug({"radii_squared", "circles_hit", "enemy_x=230 enemy_y=195"});
  chapter.bug({"caret_as_power", "circles_hit"});
  chapter.bug({"corner_as_centre", "picture_centre"});
}

sound::Cues sounds(const Scene& scene) {
  const State& state = scene.state;
  sound::Cues cues;
  if (scene.settings.layout != Layout::game) return cues;
  if (scene.has_fired) cues.emplace_back(Effect::shot);
  for (const Enemy& enemy : state.enemies) {
    if (enemy.body.exploded_at == state.ticks) cues.emplace_back(Effect::explosion);
  }
  if (state.ship.exploded_at == state.ticks) cues.emplace_back(Effect::hurt);
  return cues;
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("04_circle_hits", course::Part::basics, restart, tick);
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::circle_hits
