#include <cmath>

#include "chapters/06_movement/bugs.h"
#include "chapters/06_movement/chapter.h"
#include "tests/support/course.h"
#include "tests/support/random_play.h"

namespace shmup::movement {
namespace {

State after(std::string_view holds, int ticks, const Settings& settings,
            const course::RunningCode& code = {}) {
  const sim::Script script = sim::parse_script(holds);
  State state = code.call<start>(settings);
  while (state.ticks < ticks) code.call<update>(state, settings, script.input_at(state.ticks));
  return state;
}

std::array<Racer, 3> raced_for(int ticks, const Staging& settings,
                               const course::RunningCode& code = {}) {
  Scene scene;
  scene.settings = settings;
  scene.code = code;
  restart(scene);
  while (scene.state.ticks < ticks) tick(scene, {});
  return scene.racers;
}

}  // namespace

TEST_CASE("movement: speed 5 on a diagonal is 3.536 an axis") {
  const State state = after("right:0-1 down:0-1", 1, {.speed = 5});
  CHECK(state.ship.x - Settings{}.ship_x == Approx(3.536).margin(0.0005));
  CHECK(state.ship.y - Settings{}.ship_y == Approx(3.536).margin(0.0005));
  CHECK(state.step == velocity({1, 1}, 5));
}

TEST_CASE("movement: opposite keys cancel, and no direction is no step") {
  CHECK(direction({.left = true, .right = true, .up = true}) == Vec2{0, -1});
  CHECK(velocity({0, 0}, 5) == Vec2{0, 0});
}

TEST_CASE("movement: a normalised step keeps its direction and is as long as the speed") {
  Random random{6};
  for (int trial = 0; trial < 500; ++trial) {
    const Vec2 way = {random.real(-9, 9), random.real(-9, 9)};
    const double speed = random.real(0.5, 20);
    const Vec2 step = velocity(way, speed);
    REQUIRE(std::hypot(step.x, step.y) == Approx(speed));
    REQUIRE(std::atan2(step.y, step.x) == Approx(std::atan2(way.y, way.x)));
    REQUIRE(step.x == rescaled_x(way.x, vector_length(way.x, way.y), speed));
    const Vec2 naive = step_for(way, {.speed = speed, .normalise = false});
    REQUIRE(std::hypot(naive.x, naive.y) == Approx(naive_length(way.x, way.y, speed)));
  }
}

TEST_CASE("movement: no input takes the ship past its margin") {
  Random random{7};
  const Settings settings{.speed = 17};
  State state = start(settings);
  Input input;
  for (int tick = 0; tick < 2000; ++tick) {
    update(state, settings, input = testing::vary(input, random));
    REQUIRE(std::abs(state.ship.x - 320) <= 296);
    REQUIRE(std::abs(state.ship.y - 240) <= 216);
  }
}

TEST_CASE("movement: the ship slides along a wall, unless the move is cancelled") {
  const char* holds = "right:0-300 down:0-300";
  CHECK(after(holds, 300, {}).ship == Vec2{616, 456});
  CHECK(after(holds, 300, {}, testing::code_with("movement", {.bug = "sticky_walls"})).ship.x <
        380);
}

TEST_CASE("movement: holding fire gives the fire rate, from the first tick") {
  CHECK(after("fire:0-1", 1, {}).fired == 1);
  for (const int cooldown : {1, 5, 12, 60}) {
    CHECK(after("fire:0-60", 60, {.cooldown = cooldown}).fired == fire_rate(cooldown));
  }
}

TEST_CASE("movement: tapping beats the cooldown only if letting go clears the wait") {
  const char* taps = "fire:0-2 loop:4";
  CHECK(after(taps, 60, {.cooldown = 20}).fired == 3);
  CHECK(after(taps, 60, {.cooldown = 20}, testing::code_with("movement", {.bug = "release_resets"}))
            .fired == 15);
}

TEST_CASE("movement: a step on every frame races 120, 240 and 576 px") {
  const auto racers = raced_for(race_ticks, {{.speed = 2, .fixed_ticks = false}});
  CHECK(racers[0].x == 120);
  CHECK(racers[1].x == 240);
  CHECK(racers[2].x == 576);
  CHECK(racers[2].x == 2 * px_per_second(2, 144));
}

TEST_CASE("movement: fixed ticks tie the race on every display") {
  for (int display_hz = 10; display_hz <= 240; ++display_hz) {
    const auto racers = raced_for(race_ticks, {{.speed = 2}, Picture::race, display_hz});
    for (const Racer& racer : racers) REQUIRE(racer.x == 240);
  }
}

TEST_CASE("movement: losing the remainder leaves 48 ticks a second at 144 Hz") {
  const auto racers =
      raced_for(60, {{.speed = 1}}, testing::code_with("movement", {.bug = "lost_remainder"}));
  CHECK(racers[0].x == 60);
  CHECK(racers[1].x == 60);
  CHECK(racers[2].x == 48);
}

TEST_CASE("movement: an undivided diagonal is 41% fast, and an unguarded zero loses the ship") {
  const Vec2 step = testing::code_with("movement", {.bug = "fast_diagonal"})
                        .call<step_for>(Vec2{1, 1}, Settings{.speed = 5});
  CHECK(vector_length(step.x, step.y) == Approx(7.071).margin(0.0005));
  const auto unguarded = testing::code_with("movement", {.bug = "no_zero_check"});
  CHECK(after("right:0-5 right:6-20", 5, {}, unguarded).ship.x == 180);
  CHECK(std::isnan(after("right:0-5 right:6-20", 20, {}, unguarded).ship.x));
}

TEST_CASE("movement: the checker judges step_x by behaviour") {
  testing::check_answers(
      "step_x",
      {"dx == 0 ? 0 : dx / sqrt(dx * dx + dy * dy) * speed",
       "const double n = hypot(dx, dy);\nreturn n > 0 ? speed * dx / n : 0;",
       "dx == 0 && dy == 0 ? 0 : speed * cos(atan2(dy, dx))", "speed * dx / (hypot(dx, dy) + 1e-5)",
       "speed * dx / max(hypot(dx, dy), 1e-9)", "speed * dx / (hypot(dx, dy) + 1e-9)",
       "const double n = hypot(dx, dy);\nif (n < 0.01) return 0;\nreturn dx * (speed / n);",
       "dx == 0 ? 0 : copysign(speed / sqrt(1 + pow(dy / dx, 2)), dx)"},
      {{"speed * dx", "mistake.not_divided"},
       {"speed * dx / hypot(dx, dy)", "mistake.zero"},
       {"dx == 0 ? 0 : speed * dx / (dx * dx + dy * dy)", "mistake.no_root"},
       {"dx == 0 ? 0 : speed * dx / (fabs(dx) + fabs(dy))", "mistake.added_sides"},
       {"dx == 0 ? 0 : dx / hypot(dx, dy)", "mistake.no_speed"},
       {"dy == 0 ? 0 : speed * dy / hypot(dx, dy)", "mistake.y_part"},
       {"speed * dx * sqrt(dx * dx + dy * dy)", "mistake.multiplied"},
       {"dy == 0 ? dx * speed : dx * speed * sqrt(0.5)", "mistake.keys_only"},
       {"hypot(dx, dy) > 1 ? speed * dx / hypot(dx, dy) : speed * dx", "mistake.short_arrows"},
       {"speed * cos(atan2(dy, dx))"},
       {"dx == 0 || dy == 0 ? 0 : speed * dx / hypot(dx, dy)"},
       {"dx == 0 ? 0 : speed * abs(dx) / hypot(dx, dy)"},
       {"dx + dy == 0 ? 0 : speed * dx / hypot(dx, dy)"}});
}

}  // namespace shmup::movement
