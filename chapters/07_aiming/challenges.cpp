#include "chapters/07_aiming/challenges.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "chapters/07_aiming/logic_scene.h"
#include "common/math/world.h"

namespace shmup::aiming {
namespace {

std::vector<sim::Assignment> stage_aim(std::span<const double> in) {
  const double apart = std::max(std::abs(in[2] - in[0]), std::abs(in[3] - in[1]));
  return {{"weapon", static_cast<int>(Weapon::aimed)},
          {"from_x", in[0]},
          {"from_y", in[1]},
          {"ship_x", in[2]},
          {"ship_y", in[3]},
          {"zoom", std::max(3.0, 2 * apart)},
          {"zoom_x", (in[0] + in[2]) / 2},
          {"zoom_y", (in[1] + in[3]) / 2}};
}

std::vector<sim::Assignment> stage_turn(std::span<const double> in) {
  return {{"dial", 1}, {"dial_heading", in[0]}, {"dial_target", in[1]}, {"max_turn_deg", in[2]}};
}

}  // namespace

course::Challenge aim_challenge() {
  formula::Exercise exercise{
      .ranges = {{0, world_width}, {0, world_height}, {0, world_width}, {0, world_height}},
      .cases = {{0, 0, 1, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 0}}};
  // Level with the turret, straight above or below it, or right on it.
  exercise.boundary = [](Random& random) -> formula::Inputs {
    const double x = random.whole(40, 600);
    const double y = random.whole(40, 440);
    const double reach = random.whole(1, 40);
    return {x, y, x + reach * random.whole(-1, 1), y + reach * random.whole(-1, 1)};
  };
  const std::string parts = "const double dx = to_x - from_x;\nconst double dy = to_y - from_y;\n";
  const formula::Inputs down_right = {200, 160, 360, 240};
  const formula::Inputs down_left = {360, 160, 200, 240};
  const formula::Inputs up_right = {200, 240, 360, 160};
  const formula::Inputs left = {360, 200, 200, 200};
  // A missile can fly far off the screen, and guesses at a faster ship run away.
  exercise.reach = {{-3000, 3600}, {-3000, 3600}, {-1e9, 1e9}, {-1e9, 1e9}};
  // A float holds a far place less exactly, which turns a short arrow. And a hair above straight
  // left, rounding picks between 180 and -180.
  exercise.also_right = [](std::span<const double> in, double expected, double got) {
    const double apart = std::hypot(in[2] - in[0], in[3] - in[1]);
    const double blur = FLT_EPSILON * std::hypot(in[0], in[1]) * 180 / pi;
    const double off = in[3] < in[1] && expected == 180 ? wrap_deg(got - expected) : got - expected;
    return apart > 0 && std::abs(off) <= formula::tolerance + blur / apart;
  };
  exercise.showing = {
      .examples =
          {down_right, down_left, up_right, {360, 240, 200, 160}, left, {280, 160, 280, 280}},
      .fits =
          [](std::span<const double> in) { return std::hypot(in[2] - in[0], in[3] - in[1]) >= 40; },
      .visible_error = 5};
  exercise.mistakes = {
      {"mistake.radians", parts + "return atan2(dy, dx);", down_right},
      {"mistake.upside_down", parts + "return atan2(dy, dx) * pi / 180;", down_right},
      {"mistake.swapped", parts + "return atan2(dx, dy) * 180 / pi;", down_right},
      {"mistake.backwards", "atan2(from_y - to_y, from_x - to_x) * 180 / pi", down_right},
      {"mistake.y_up", "atan2(from_y - to_y, to_x - from_x) * 180 / pi", down_right},
      {"mistake.y_up", parts + "return -atan2(dy, dx) * 180 / pi;", down_right},
      {"mistake.atan", parts + "return atan(dy / dx) * 180 / pi;", down_left},
      {"mistake.no_from", "atan2(to_y, to_x) * 180 / pi", down_right},
      {"mistake.full_circle", parts + "return fmod(atan2(dy, dx) * 180 / pi + 360, 360);",
       up_right},
      {"mistake.left", "-atan2(from_y - to_y, to_x - from_x) * 180 / pi", left},
      {"mistake.rough_pi", parts + "return atan2(dy, dx) * 180 / 3.14;", left},
  };
  return {exercise, stage_aim};
}

course::Challenge turn_challenge() {
  formula::Exercise exercise{.ranges = {{-540, 540}, {-540, 540}, {0, 30}},
                             .cases = {{350, 10, 30},
                                       {10, 350, 30},
                                       {350, 10, 5},
                                       {90, 90, 5},
                                       {0, 360, 5},
                                       {540, -500, 30},
                                       {-500, 540, 30}}};
  // Close to a half turn, where the shorter way changes sides, or to a whole one.
  exercise.boundary = [](Random& random) -> formula::Inputs {
    const double heading = random.whole(-170, 170);
    const double halves = random.whole(-2, 2);
    const double target = heading + 180 * halves + random.whole(-2, 2);
    return {heading, target, 1.0 * random.whole(1, 30)};
  };
  // A missile that circles at the highest limit for all of its life.
  exercise.reach = {{-7400, 7400}, {-720, 720}, {0, 30}};
  // An error in pi grows with each turn taken off; this much lets a hand-typed 3.1416 pass. At half
  // a turn, both ways round are equally short.
  exercise.also_right = [](std::span<const double> in, double expected, double got) {
    const double gap = in[1] - in[0];
    const double slack = formula::tolerance * std::max(1.0, std::round(std::abs(gap) / 360));
    const bool behind = std::abs(wrap_deg(gap)) >= 180 - 2 * slack;
    return std::abs(got - expected) <= slack || (behind && std::abs(got + expected) <= slack);
  };
  exercise.showing = {
      .examples =
          {{0, 90, 30}, {90, 0, 30}, {350, 10, 30}, {10, 350, 30}, {40, 60, 30}, {60, 40, 30}},
      .fits = [](std::span<const double> in) { return in[2] >= 15; },
      .visible_error = 5};
  const std::string gap = "const double gap = target_deg - heading_deg;\n";
  const auto limited = [&](const std::string& turn) {
    return gap + "return clamp(" + turn + ", -max_turn_deg, max_turn_deg);";
  };
  exercise.mistakes = {
      {"mistake.no_wrap", limited("gap"), {350, 10, 30}},
      {"mistake.no_wrap", gap + "return gap;", {350, 10, 30}},
      {"mistake.no_limit", gap + "return remainder(gap, 360);", {0, 90, 30}},
      {"mistake.one_limit", gap + "return min(remainder(gap, 360), max_turn_deg);", {90, 0, 30}},
      {"mistake.away", limited("remainder(-gap, 360)"), {0, 90, 30}},
      {"mistake.fmod", limited("fmod(gap + 180, 360) - 180"), {350, 10, 30}},
      {"mistake.fmod", limited("fmod(gap + 540, 360) - 180"), {400, -270, 30}},
      {"mistake.whole_turns", limited("fmod(gap, 360)"), {350, 10, 30}},
      {"mistake.floor", limited("gap - 360 * floor(gap / 360)"), {90, 0, 30}},
      {"mistake.one_turn",
       limited("gap > 180 ? gap - 360 : gap < -180 ? gap + 360 : gap"),
       {540, -130, 30}},
      {"mistake.new_heading",
       gap + "return heading_deg + clamp(remainder(gap, 360), -max_turn_deg, max_turn_deg);",
       {40, 90, 30}},
  };
  return {exercise, stage_turn};
}

}  // namespace shmup::aiming
