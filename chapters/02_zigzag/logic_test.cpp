#include "chapters/02_zigzag/logic.h"

#include <algorithm>

#include "chapters/02_zigzag/bugs.h"
#include "tests/support/course.h"

namespace shmup::zigzag {
namespace {

State after(int ticks, const Settings& settings, const course::RunningCode& code = {}) {
  State state = code.call<start>(settings);
  while (state.ticks < ticks) code.call<update>(state, settings, Input());
  return state;
}

}  // namespace

TEST_CASE("zigzag: base 240 and amplitude 50 give 290 at 90 degrees and 190 at 270") {
  CHECK(zigzag_y(240, 50, 90) == 290);
  CHECK(zigzag_y(240, 50, 270) == 190);
}

TEST_CASE("zigzag: at 5 degrees and 2 px a tick, a wave is 72 ticks and 144 px") {
  CHECK(period(5) == 72);
  CHECK(wavelength(2, 5) == 144);
  const Enemy first = after(0, {}).enemies[0];
  const Enemy later = after(72, {}).enemies[0];
  CHECK(first.x - later.x == 144);
  CHECK(later.angle_deg == first.angle_deg);
  CHECK(later.y == first.y);
}

TEST_CASE("zigzag: a phase gap of 180 degrees mirrors neighbours") {
  const State state = after(11, {.phase = 30, .phase_gap = 180});
  CHECK(state.enemies[0].angle_deg == 85);
  CHECK(state.enemies[0].y - 240 == Approx(240 - state.enemies[1].y));
}

TEST_CASE("zigzag: adding the height every tick swings 1145 px") {
  const auto broken = testing::code_with("zigzag", {.bug = "height_added"});
  double lowest = 240;
  double highest = 240;
  for (int tick = 0; tick <= 72; ++tick) {
    lowest = std::min(lowest, after(tick, {}, broken).enemies[0].y);
    highest = std::max(highest, after(tick, {}, broken).enemies[0].y);
  }
  CHECK(highest - lowest == Approx(1145).margin(0.5));
}

TEST_CASE("zigzag: an integer angle never turns at half a degree a tick") {
  CHECK(after(60, {.angular_speed = 0.5}).enemies[0].angle_deg == 30);
  CHECK(after(60, {.angular_speed = 0.5}, testing::code_with("zigzag", {.bug = "integer_angle"}))
            .enemies[0]
            .angle_deg == 0);
}

TEST_CASE("zigzag: the checker judges zigzag_y by behaviour") {
  testing::check_answers(
      "zigzag_y",
      {"base_y + amplitude * sin(angle_deg * pi / 180)",
       "std::sin(angle_deg / 180.0 * M_PI) * amplitude + base_y",
       "base_y + amplitude * cos((angle_deg - 90) * pi / 180)",
       "base_y - amplitude * sin(-2 * pi * angle_deg / 360)",
       "base_y + amplitude * sin(angle_deg * 3.1416 / 180)",
       "base_y + amplitude * sin(fmod(angle_deg + 360, 360) * 3.14159 / 180)",
       "const double turns = angle_deg / 360;\nreturn base_y + amplitude * sin(turns * 2 * pi);"},
      {{"sin(angle_deg) * amplitude + base_y", "mistake.degrees"},
       {"base_y + amplitude * sin(angle_deg / pi * 180)"},
       {"base_y + amplitude * pi / 180 * sin(angle_deg)", "mistake.outside"},
       {"base_y + amplitude * cos(pi * angle_deg / 180)", "mistake.cosine"},
       {"base_y - sin(angle_deg * pi / 180) * amplitude", "mistake.minus"},
       {"amplitude * sin(angle_deg / 180 * pi)", "mistake.no_base"},
       {"base_y + sin(angle_deg / 180 * pi)", "mistake.no_amplitude"},
       {"base_y + amplitude * sin(angle_deg / 360 * pi)", "mistake.half_turn"},
       {"base_y + amplitude * sin(angle_deg * 3.14 / 180)", "mistake.rough_pi"},
       {"base_y + amplitude * sin(angle_deg * 22 / 7 / 180)", "hint.imprecise"},
       {"(base_y + amplitude) * sin(angle_deg * pi / 180)"},
       {"base_y + amplitude * sin((int)angle_deg * pi / 180)"},
       {"base_y + amplitude * sin(angle_deg * (1 / 180) * pi)"}});
}

}  // namespace shmup::zigzag
