#include "chapters/03_charge_shot/logic.h"

#include <algorithm>
#include <climits>

#include "chapters/03_charge_shot/bugs.h"
#include "chapters/03_charge_shot/chapter.h"
#include "common/math/world.h"
#include "tests/support/course.h"

namespace shmup::charge_shot {
namespace {

Scene played(const char* holds, int ticks, const Settings& settings = {},
             const course::RunningCode& code = testing::code_with("charge_shot", {})) {
  const sim::Script script = sim::parse_script(holds);
  Scene scene;
  scene.settings = {settings};
  scene.code = code;
  restart(scene);
  while (scene.state.ticks < ticks) tick(scene, script.input_at(scene.state.ticks));
  return scene;
}

}  // namespace

TEST_CASE("charge_shot: five levels change at 375, 750, 1125 and 1500 ms") {
  CHECK(step_length(1500, 5) == 375);
  CHECK(charge_level(0, 1500, 5) == 1);
  CHECK(charge_level(374, 1500, 5) == 1);
  CHECK(charge_level(375, 1500, 5) == 2);
  CHECK(charge_level(1499, 1500, 5) == 4);
  CHECK(charge_level(1500, 1500, 5) == 5);
  CHECK(charge_level(60000, 1500, 5) == 5);
}

TEST_CASE("charge_shot: the level survives the ends of int") {
  CHECK(charge_level(INT_MAX, 1500, 5) == 5);
  CHECK(charge_level(INT_MAX - 1, INT_MAX, INT_MAX) == INT_MAX - 1);
  CHECK(charge_level(0, 0, 5) == 1);
  CHECK(charge_level(1, 0, 5) == 5);
  CHECK(charge_level(700, 1500, 1) == 1);
  CHECK(time_held({.held_ticks = INT_MAX}) == 1'000'000'000);
}

TEST_CASE("charge_shot: the level counts the step edges that the hold has passed") {
  Random random{3};
  for (int trial = 0; trial < 2000; ++trial) {
    const int held_ms = random.whole(0, 4000);
    const int charge_ms = random.whole(1, 3000);
    const int levels = random.whole(1, 12);
    int counted = 1;
    for (int edge = 1; edge < levels; ++edge) {
      if (held_ms * (levels - 1) >= edge * charge_ms) counted += 1;
    }
    CAPTURE(held_ms, charge_ms, levels);
    REQUIRE(charge_level(held_ms, charge_ms, levels) == counted);
  }
}

TEST_CASE("charge_shot: 90 ticks are a full charge, and the shot appears on tick 91") {
  const State held = played("fire:0-90", 90).state;
  CHECK(meter_ms(held, {}) == 1500);
  CHECK(meter_level(held, {}) == 5);
  CHECK(count_in_use(held.shots) == 0);
  const State released = played("fire:0-90", 91).state;
  CHECK(meter_ms(released, {}) == 0);
  CHECK(count_in_use(released.shots) == 1);
  CHECK(released.shots[0].power == 5);
  CHECK(played("fire:0-89", 90).tally.last_level == 4);
}

TEST_CASE("charge_shot: each trigger turns the same hold into its own shots") {
  CHECK(played("fire:0-60", 1, {.trigger = Trigger::single}).tally.fired == 1);
  CHECK(played("fire:0-60", 90, {.trigger = Trigger::single}).tally.fired == 1);
  CHECK(played("fire:0-60", 90, {.trigger = Trigger::rapid}).tally.fired == 6);
  CHECK(played("fire:0-60", 60).tally.fired == 0);
  CHECK(played("fire:0-1 loop:2", 10).tally.fired == 5);
}

TEST_CASE("charge_shot: losing focus cancels a charge without firing") {
  State state = played("fire:0-90", 90).state;
  update(state, {}, {.cancel = true});
  CHECK(meter_ms(state, {}) == 0);
  update(state, {}, {});
  CHECK(count_in_use(state.shots) == 0);
}

TEST_CASE("charge_shot: firing takes the lowest free slot, or changes nothing") {
  std::array<Shot, 3> shots = {{{.in_use = true}, {}, {}}};
  CHECK(fire(shots, {.x = 1}) == 1);
  CHECK(fire(shots, {.x = 2}) == 2);
  CHECK(fire(shots, {.x = 3}) == no_slot);
  CHECK(std::none_of(shots.begin(), shots.end(), [](const Shot& shot) { return shot.x == 3; }));
  shots[2].in_use = false;
  shots[0].in_use = false;
  CHECK(find_free_slot(shots) == 0);
  CHECK(find_free_slot({}) == no_slot);
}

TEST_CASE("charge_shot: a slot is freed once the tail is out, a second after firing") {
  CHECK_FALSE(shot_gone(663.5, shot_half));
  CHECK(shot_gone(664, shot_half));
  CHECK(played("fire:0-1", 61).state.shots[0].in_use);
  CHECK_FALSE(played("fire:0-1", 62).state.shots[0].in_use);
}

TEST_CASE("charge_shot: the eleventh shot in flight is dropped") {
  const Tally tally = played("fire:0-1 loop:2", 22).tally;
  CHECK(tally.fired == 10);
  CHECK(tally.dropped == 1);
  CHECK(tally.search.slot == no_slot);
}

TEST_CASE("charge_shot: slots_needed is the smallest pool that drops nothing") {
  Random random{8};
  for (int trial = 0; trial < 100; ++trial) {
    Settings settings{.trigger = Trigger::rapid,
                      .rapid_ticks = random.whole(4, 15),
                      .shot_speed = random.whole(16, 60) / 2.0};
    settings.pool_size =
        static_cast<int>(slots_needed(600, settings.shot_speed, settings.rapid_ticks));
    CAPTURE(settings.rapid_ticks, settings.shot_speed);
    REQUIRE(played("fire:0-200", 200, settings).tally.dropped == 0);
    settings.pool_size -= 1;
    REQUIRE(played("fire:0-200", 200, settings).tally.dropped > 0);
  }
}

TEST_CASE("charge_shot: the ship stays on screen, and fires from where it is") {
  const State state = played("left:0-200 down:0-200 fire:190-199", 200).state;
  CHECK(state.ship_x == ship_half);
  CHECK(state.shots[0].y == world_height - ship_half);
}

TEST_CASE("charge_shot: firing while held empties the pool in ten ticks") {
  const Tally tally =
      played("fire:0-30", 30, {}, testing::code_with("charge_shot", {.bug = "fires_while_held"}))
          .tally;
  CHECK(tally.fired == 10);
  CHECK(tally.dropped == 20);
}

TEST_CASE("charge_shot: with no cap, three seconds give level 9 of 5") {
  CHECK(played("fire:0-180", 181, {}, testing::code_with("charge_shot", {.bug = "no_cap"}))
            .tally.last_level == 9);
}

TEST_CASE("charge_shot: a flag that never drops allows ten shots in all") {
  CHECK(played("fire:0-5 loop:30", 600).tally.fired == 20);
  CHECK(
      played("fire:0-5 loop:30", 600, {}, testing::code_with("charge_shot", {.bug = "never_freed"}))
          .tally.fired == 10);
}

TEST_CASE("charge_shot: the checker judges charge_level by behaviour") {
  testing::check_answers(
      "charge_level",
      {"1 + min(held_ms, charge_ms) * (levels - 1) / charge_ms",
       "std::clamp(held_ms * (levels - 1) / charge_ms + 1, 1, levels)",
       "held_ms >= charge_ms ? levels : (charge_ms + held_ms * (levels - 1LL)) / charge_ms",
       "1 + (int)(min(1.0, (double)held_ms / charge_ms) * (levels - 1))",
       "const double step = charge_ms / (levels - 1.0);\n"
       "return min(levels, 1 + (int)floor(held_ms / step));",
       "min(levels, 1 + (int)(held_ms / (1.0 * charge_ms / (levels - 1))))",
       "levels - (int)ceil(max(0, charge_ms - held_ms) * (levels - 1.0) / charge_ms)"},
      {{"held_ms * (levels - 1) / charge_ms + 1", "mistake.no_cap"},
       {"min(levels - 1, held_ms * (levels - 1) / charge_ms)", "mistake.from_zero"},
       {"min(levels, held_ms * levels / charge_ms)", "mistake.from_zero"},
       {"min(held_ms * levels / charge_ms + 1, levels)", "mistake.extra_step"},
       {"min(levels, 1 + held_ms / charge_ms * (levels - 1))", "mistake.divided_first"},
       {"min(held_ms / (charge_ms / (levels - 1)) + 1, levels)", "mistake.short_step"},
       {"min(levels, 1 + (int)(0.5 + held_ms * (levels - 1.0) / charge_ms))", "mistake.rounded"},
       {"max(1 + (levels - 1) * held_ms / charge_ms, levels)", "mistake.max"},
       {"1 + min(held_ms, 1500) / 375", "mistake.fixed_numbers"},
       {"min(levels, 1 + (int)(held_ms * ((levels - 1.0) / charge_ms)))", "hint.rounding"},
       {"double step = charge_ms / (levels - 1.0);\n"
        "return 1 + (int)(std::min(held_ms, charge_ms) / step);",
        "mistake.never_full"},
       {"min(5, 1 + held_ms * (levels - 1) / charge_ms)"},
       {"1 + min(held_ms, charge_ms - 1) * (levels - 1) / charge_ms"},
       {"clamp((int)ceil(held_ms * (levels - 1.0) / charge_ms), 1, levels)"},
       {"1 + held_ms % (charge_ms + 1) * (levels - 1) / charge_ms"}});
}

}  // namespace shmup::charge_shot
