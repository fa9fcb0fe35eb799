#include "chapters/12_waves/logic.h"

#include <set>
#include <vector>

#include "chapters/12_waves/bugs.h"
#include "tests/support/course.h"

namespace shmup::waves {
namespace {

State after(int ticks, const Settings& settings, Input input = {},
            const course::RunningCode& code = {}) {
  State state = code.call<start>(settings);
  for (int tick = 0; tick < ticks; ++tick) code.call<update>(state, settings, input);
  return state;
}

// Every enemy's height, the score and the lives on each tick of one fixed piece of flying.
std::vector<double> run_of(int seed) {
  const Settings settings{.seed = seed};
  State state = start(settings);
  Random keys{3};
  Input input;
  std::vector<double> seen;
  for (int tick = 0; tick < 900; ++tick) {
    update(state, settings, input = testing::vary(input, keys));
    for (const Squad& squad : state.stage.squads) {
      for (const Enemy& enemy : squad.enemies) seen.push_back(enemy.at.y);
    }
    seen.push_back(state.stage.player.score);
    seen.push_back(state.stage.player.lives);
  }
  return seen;
}

// One wave, straight at the ship.
Settings head_on(int count) {
  return {.count = count, .wave_count = 1, .top = 240, .bottom = 240};
}

}  // namespace

TEST_CASE("waves: the same seed gives the same run, and another seed another") {
  CHECK((run_of(1234) == run_of(1234)));
  CHECK((run_of(1234) != run_of(1235)));
}

TEST_CASE("waves: enemies_due agrees with counting the spawn ticks") {
  Random random{12};
  for (int trial = 0; trial < 3000; ++trial) {
    const Wave wave = {random.whole(0, 40), random.whole(1, 9), random.whole(0, 8)};
    const int now = random.whole(0, 120);
    int counted = 0;
    for (int index = 0; index < wave.count; ++index) {
      if (spawn_tick(wave.first_tick, wave.gap, index) <= now) ++counted;
    }
    REQUIRE(enemies_due(now, wave.first_tick, wave.gap, wave.count) == counted);
  }
}

TEST_CASE("waves: enemies appear on their ticks, tick 0 included") {
  CHECK(after(59, {}).stage.squads[0].spawned == 0);
  CHECK(after(60, {}).stage.squads[0].spawned == 1);
  CHECK(after(170, {}).stage.squads[0].spawned == 3);
  CHECK(after(0, {.first_tick = 0}).stage.squads[0].spawned == 1);
  CHECK(enemies_left(after(0, {}).stage, {}) == 19);
}

TEST_CASE("waves: the generator visits all 10,000 numbers, and every roll lands in the band") {
  CHECK(next_number(1234) == 427);
  std::set<int> seen;
  for (int number = 0; seen.insert(number).second;) number = next_number(number);
  CHECK(seen.size() == 10000);
  CHECK(spawn_y(roll_of(*seen.begin()), 130, 350) == 130);
  CHECK(spawn_y(roll_of(*seen.rbegin()), 130, 350) < 350);
  CHECK(spawn_y(0.25, 160, 320) == 200);
}

TEST_CASE("waves: a chain grows to its limit, and an escape breaks it and costs points") {
  Player player;
  for (int kill = 0; kill < 5; ++kill) score_kill(player, 100, 4);
  CHECK(player.score == 1400);
  let_through(player, 150);
  score_kill(player, 100, 4);
  CHECK(player.score == 1350);
  CHECK(score_after_escape(100, 150) == 0);
}

TEST_CASE("waves: after a hit, the next can land exactly safe_ticks later") {
  Player player;
  REQUIRE(take_hit(player, 60));
  int waited = 0;
  for (bool hurt = false; !hurt; ++waited) {
    count_down(player);
    hurt = take_hit(player, 60);
  }
  CHECK(waited == 60);
  CHECK(player.lives == 1);
}

TEST_CASE("waves: the states follow their arrows, and losing beats winning") {
  CHECK(next_mode(Mode::title, false, 0, 0) == Mode::title);
  CHECK(next_mode(Mode::title, true, 3, 5) == Mode::playing);
  CHECK(next_mode(Mode::playing, true, 3, 5) == Mode::playing);
  CHECK(next_mode(Mode::playing, false, 3, 0) == Mode::victory);
  CHECK(next_mode(Mode::playing, false, 0, 0) == Mode::game_over);
  for (const Mode ending : {Mode::victory, Mode::game_over}) {
    CHECK(next_mode(ending, false, 3, 5) == ending);
    CHECK(next_mode(ending, true, 3, 5) == Mode::title);
  }
}

TEST_CASE("waves: a new game starts afresh") {
  const Settings settings = head_on(5);
  State state = after(600, settings);
  REQUIRE(state.mode == Mode::game_over);
  for (const bool fire : {true, false, true}) update(state, settings, {.fire = fire});
  CHECK(state.mode == Mode::playing);
  CHECK(state.stage.player.lives == 3);
  CHECK(state.stage.number == settings.seed);
  CHECK(enemies_left(state.stage, settings) == 5);
}

TEST_CASE("waves: each classic bug does what its note says") {
  CHECK(early_start::enemies_due(61, 120, 60, 4) == 1);
  CHECK(enemies_due(61, 120, 60, 4) == 0);

  const Squad row =
      after(150, {}, {}, testing::code_with("waves", {.bug = "seeded_again"})).stage.squads[0];
  CHECK(row.enemies[0].at.y == row.enemies[2].at.y);

  CHECK(after(400, head_on(1)).stage.escapes == 1);
  const State stuck =
      after(400, head_on(1), {}, testing::code_with("waves", {.bug = "never_removed"}));
  CHECK(stuck.stage.escapes > 100);
  CHECK(stuck.mode == Mode::playing);

  int touching = 0;
  for (int tick = 170; tick < 210; ++tick)
    touching += after(tick, head_on(1)).stage.touching ? 1 : 0;
  CHECK(touching == 13);
  CHECK(after(400, head_on(1)).stage.player.lives == 2);
  CHECK(after(400, head_on(1), {}, testing::code_with("waves", {.bug = "no_mercy"})).mode ==
        Mode::game_over);

  const auto hasty = testing::code_with("waves", {.bug = "held_fire"});
  CHECK(after(130, head_on(1), {.fire = true}).mode == Mode::victory);
  CHECK(after(130, head_on(1), {.fire = true}, hasty).mode == Mode::playing);
}

TEST_CASE("waves: the checker judges enemies_due by behaviour") {
  testing::check_answers(
      "enemies_due",
      {"now < first_tick ? 0 : min((now - first_tick) / gap + 1, count)",
       "clamp((now - first_tick + gap) / gap, 0, count)",
       "clamp((int)floor((now - first_tick) / (double)gap) + 1, 0, count)",
       "max(0, min(count, (int)ceil((now - first_tick + 1.0) / gap)))",
       "(now >= first_tick) * min(count, 1 + (now - first_tick) / gap)",
       "if (now >= first_tick + gap * (count - 1)) return count;"
       "if (first_tick > now) return 0; return (now - first_tick) / gap + 1;"},
      {{"max(0, min(count, 1 + (now - first_tick) / gap))", "mistake.early"},
       {"min(count, 1 + (now - first_tick) / gap)", "mistake.negative"},
       {"clamp((now - first_tick) / gap, 0, count)", "mistake.gaps"},
       {"max(0, (now - first_tick + gap) / gap)", "mistake.endless"},
       {"clamp((now - first_tick + gap) / gap, 0, count + 1)", "mistake.one_more"},
       {"now > first_tick ? min(count, (now - first_tick) / gap + 1) : 0", "mistake.late"},
       {"now >= first_tick ? min(count, 1 + now / gap) : 0", "mistake.from_zero"},
       {"clamp((int)ceil((now - first_tick) / (double)gap), 0, count)"},
       {"clamp((int)round((now - first_tick) / (double)gap) + 1, 0, count)"},
       {"now < first_tick ? 0 : min(count, (int)(1.0 * now / gap - 1.0 * first_tick / gap) + 1)",
        "hint.rounding"},
       {"now < first_tick ? 0 : (now - first_tick) / gap % count + 1"}});
}

}  // namespace shmup::waves
