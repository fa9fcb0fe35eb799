#include "chapters/13_game/logic.h"

#include <algorithm>
#include <set>

#include "chapters/13_game/overheard.h"
#include "common/course/answer/own_loop.h"
#include "common/course/scene_world.h"
#include "tests/support/course.h"

namespace shmup::game {
namespace {

State playing(const Settings& settings = {}) {
  State state = start(settings);
  state.mode = waves::Mode::playing;
  return state;
}

void pass_bullet(State& state, double offset_y) {
  state.bullets[0] = {.in_use = true, .at = state.ship + Vec2{40, offset_y}, .velocity = {-2, 0}};
  for (int tick = 0; tick < 40; ++tick) update(state, {}, {});
}

}  // namespace

TEST_CASE("game: a bullet hits within the two radii, and grazes once beyond them") {
  State state = playing();
  pass_bullet(state, 23.5);
  CHECK(state.grazes == 0);
  pass_bullet(state, 7.5);
  CHECK(state.grazes == 1);
  CHECK(state.player.lives == 4);
  pass_bullet(state, 7);
  CHECK(state.player.lives == 3);
  pass_bullet(state, 0);
  CHECK(state.player.lives == 3);
}

TEST_CASE("game: title, game over and title again") {
  const Settings settings{.lives = 1};
  State state = start(settings);
  update(state, settings, {.fire = true});
  REQUIRE(state.mode == waves::Mode::playing);
  pass_bullet(state, 0);
  REQUIRE(state.mode == waves::Mode::game_over);
  update(state, settings, {.fire = true});
  CHECK(state.mode == waves::Mode::game_over);
  for (int tick = 0; tick < 60; ++tick) update(state, settings, {});
  for (int tick = 0; tick < 5; ++tick) update(state, settings, {.fire = true});
  CHECK(state.mode == waves::Mode::title);
  CHECK(state.player.lives == 1);
}

TEST_CASE("game: the stage is in order, has every kind, and ends with the boss") {
  std::set<Kind> kinds;
  for (const Squad& squad : stage) kinds.insert(squad.kind);
  CHECK(kinds.size() == 7);
  CHECK(std::is_sorted(stage.begin(), stage.end(),
                       [](const Squad& a, const Squad& b) { return a.second < b.second; }));
  CHECK(stage.back().kind == Kind::boss);
}

TEST_CASE("game: what X-ray shows for a tick is the test that decided it") {
  const course::Chapter& chapter = course::find_chapter(catalog(), "game");
  std::set<std::string> tests;
  std::set<sim::Mark> outcomes;
  Random random{2};
  Input input;
  for (const double second : {20, 90, 140, 140, 140, 140}) {
    const auto world = course::starting_world(chapter, 0, {{"start_s", second}, {"start_x", 420}});
    for (int tick = 0; tick < 1500; ++tick) {
      world->update(input = testing::vary(input, random));
      const Scene& scene = course::scene_of<Scene>(*world);
      const std::optional<FormulaCall> test = deciding_test(scene);
      REQUIRE(test.has_value() == (scene.outcome != sim::Mark::none));
      if (!test) continue;
      const std::string& id = test->formula;
      const double value =
          course::chapter_with_formula(catalog(), id).formula(id)->compiled(test->numbers);
      REQUIRE((id == "sweep_time" ? value >= 0 : value != 0) ==
              (scene.outcome != sim::Mark::near_miss));
      tests.insert(id);
      outcomes.insert(scene.outcome);
    }
  }
  CHECK(tests.size() == 4);
  CHECK(outcomes.size() == 3);
}

TEST_CASE("game: X-ray shows the hit that a learner's loop made, which the reference would not") {
  const course::Chapter& boxes = course::find_chapter(catalog(), "rectangle_hits");
  const course::Loop& loop = boxes.loops.at(0);
  const course::LoopAttempt stops_all =
      course::judge(boxes, loop, "for (Bullet& bullet : bullets) bullet.flying = false;");
  const auto world =
      course::starting_world(course::find_chapter(catalog(), "game"), 0, {{"start_s", 20}});
  world->use({.files = {{loop.id, course::runnable(stops_all.code.value(),
                                                   course::checked_reference(boxes, loop))}}});
  int hits = 0;
  for (int tick = 0; tick < 600; ++tick) {
    world->update({.fire = tick % 8 < 4});
    const Scene& scene = course::scene_of<Scene>(*world);
    if (scene.outcome != sim::Mark::shot_hit) continue;
    REQUIRE(deciding_test(scene).has_value());
    ++hits;
  }
  CHECK(hits > 0);
}

TEST_CASE("game: X-ray hears the formula that moves each kind of enemy") {
  Scene scene;
  scene.code = testing::code_with("game", {});
  const auto heard = [&](Kind kind, int age) {
    return moving_formula(scene, {.kind = kind, .age = age, .at = {300, 90}, .base_y = 100})
        .value();
  };
  CHECK(heard(Kind::moth, 10).formula == "zigzag_y");
  CHECK(heard(Kind::moth, 10).numbers == std::vector<double>{100, 50, 40});
  CHECK(heard(Kind::raider, 10).formula == "bezier");
  CHECK(heard(Kind::dart, 10).formula == "turn_deg");
  CHECK(heard(Kind::boss, 10).formula == "mix");
  CHECK(heard(Kind::turret, 10).numbers == std::vector<double>{300, -0.7});
}

TEST_CASE("game: the checker judges boss_phase by behaviour") {
  CHECK(boss_phase(0, 750) == 3);
  testing::check_answers(
      "boss_phase",
      {"(full_life - life) * 3 / full_life + 1", "4 - (int)ceil(3.0 * life / full_life)",
       "life * 3 <= full_life ? 3 : life * 3 <= full_life * 2 ? 2 : 1",
       "3 - (life * 3 - 1) / full_life",
       "1 + (life <= full_life * 2 / 3) + (life <= full_life / 3)",
       "if (life > full_life * 2.0 / 3) return 1;\nif (life > full_life / 3.0) return 2;\nreturn "
       "3;"},
      {{"3 * (full_life - life) / full_life", "mistake.from_zero"},
       {"1 + 3 * ((full_life - life) / full_life)", "mistake.divides_first"},
       {"1 + 3 * life / full_life", "mistake.backwards"},
       {"1 + (life * 3 < full_life * 2) + (life * 3 < full_life)", "mistake.late"},
       {"1 + (life <= 500) + (life <= 250)", "mistake.fixed_life"},
       {"3 - life * 3 / full_life"},
       {"(full_life - life) * 2 / full_life + 1"},
       {"life > full_life / 2 ? 1 : life > full_life / 4 ? 2 : 3"},
       {"1 + (life <= full_life / 3 * 2) + (life <= full_life / 3)"}});
}

}  // namespace shmup::game
