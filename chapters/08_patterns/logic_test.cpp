#include "chapters/08_patterns/logic.h"

#include <cmath>

#include "chapters/07_aiming/logic.h"
#include "chapters/08_patterns/bugs.h"
#include "tests/support/course.h"

namespace shmup::patterns {
namespace {

State after(int ticks, const Settings& settings, const course::RunningCode& code = {}) {
  State state = code.call<start>(settings);
  while (state.ticks < ticks) code.call<update>(state, settings, Input());
  return state;
}

// A single volley, aimed at the ship.
Settings one_volley(Shape shape, int count) {
  return {.shape = shape,
          .count = count,
          .aimed = true,
          .twist_deg = 0,
          .mirror = false,
          .interval = 1000};
}

}  // namespace

TEST_CASE("patterns: a fan of one goes straight") {
  CHECK(fan_deg(90, 20, 0, 1) == 90);
  CHECK(fan_deg(-37.5, 45, 0, 1) == -37.5);
  CHECK(after(300, one_volley(Shape::fan, 1)).hits == 1);
}

TEST_CASE("patterns: a ring has no doubled bullet at 360 degrees") {
  for (int count = 1; count <= 72; ++count) {
    const Angles angles = volley_angles(0, one_volley(Shape::ring, count));
    REQUIRE(angles.size() == static_cast<std::size_t>(count));
    CHECK(angles.front() == 0);
    CHECK(360 - angles.back() == Approx(ring_step(count)));
  }
  CHECK(after(300, one_volley(Shape::ring, 6)).hits == 1);
}

TEST_CASE("patterns: a fan is even about its base, and neighbours are one step apart") {
  Random random{8};
  for (int trial = 0; trial < 300; ++trial) {
    const double base = random.real(-180, 180);
    const double step = random.real(1, 40);
    const int count = random.whole(2, 20);
    const int index = random.whole(1, count - 1);
    const double angle = fan_deg(base, step, index, count);
    CHECK(angle + fan_deg(base, step, count - 1 - index, count) == Approx(2 * base).margin(1e-9));
    CHECK(angle - fan_deg(base, step, index - 1, count) == Approx(step));
  }
}

TEST_CASE("patterns: an odd fan hits a ship that keeps still, and an even fan misses") {
  for (int count = 1; count <= 10; ++count) {
    CHECK(after(300, one_volley(Shape::fan, count)).hits == count % 2);
  }
}

TEST_CASE("patterns: a stack spreads out along one line") {
  const State state = after(
      60,
      {.count = 1, .mirror = false, .interval = 99, .layers = 3, .speed = 2, .speed_step = 0.5});
  for (std::size_t layer = 0; layer < 3; ++layer) {
    CHECK(state.bullets[layer].position == Vec2{500 + 30 * static_cast<double>(layer), 180});
  }
}

TEST_CASE("patterns: a spiral turns by its twist, and starts again after a full turn") {
  CHECK(spiral_deg(10, 7, 0) == 10);
  CHECK(spiral_deg(10, 7, 3) == 31);
  CHECK(spiral_deg(10, 7, 51) == 7);
  const Settings settings = {.twist_deg = 9, .interval = 10};
  CHECK(facing(after(30, settings), settings, false) == 27);
  CHECK(facing(after(30, settings), settings, true) == -27);
}

TEST_CASE("patterns: the gap agrees with measuring between two bullets") {
  Random random{9};
  for (int trial = 0; trial < 300; ++trial) {
    const int count = random.whole(2, 72);
    const double base = random.real(0, 360);
    const double distance = random.real(0, 500);
    const Vec2 between = aiming::velocity(distance, ring_deg(base, 1, count)) -
                         aiming::velocity(distance, ring_deg(base, 0, count));
    CHECK(gap_width(distance, ring_step(count), 5) ==
          Approx(std::hypot(between.x, between.y) - 10).margin(1e-9));
  }
  CHECK(ship_fits(12.001, 6));
  CHECK_FALSE(ship_fits(12, 6));
}

TEST_CASE("patterns: a ship in the middle of a gap is hit only when it does not fit") {
  for (const int count : {62, 63}) {
    Settings settings = one_volley(Shape::ring, count);
    settings.start_deg = ring_step(count) / 2;
    settings.bullet_radius = settings.ship_radius = 6;
    settings.ship_x = settings.gun_x - 240;
    settings.speed = 0.5;
    CHECK(ship_fits(gap_width(240, ring_step(count), 6), 6) == (count == 62));
    CHECK((after(600, settings).hits == 0) == (count == 62));
  }
}

TEST_CASE("patterns: a full pool gives up its oldest bullets, never the newest") {
  const State state = after(4, {.count = 72, .interval = 2, .layers = 6});
  CHECK(state.bullets[state.oldest - 1].position == Vec2{380, 180});
  for (const Bullet& bullet : state.bullets) REQUIRE(bullet.in_use);
}

TEST_CASE("patterns: each classic bug does what the lesson says") {
  CHECK(after(300, one_volley(Shape::ring, 6),
              testing::code_with("patterns", {.bug = "one_too_many"}))
            .hits == 2);
  CHECK(360 - integer_step::ring_deg(0, 45, 46) == 45);
  CHECK(from_the_edge::fan_deg(90, 20, 0, 5) == 90);
  CHECK(after(300, one_volley(Shape::fan, 4),
              testing::code_with("patterns", {.bug = "integer_middle"}))
            .hits == 1);
  CHECK(integer_middle::fan_deg(90, 20, 1, 5) == fan_deg(90, 20, 1, 5));
}

TEST_CASE("patterns: the checker judges ring_deg by behaviour") {
  testing::check_answers(
      "ring_deg",
      {"base_deg + index * 360.0 / count", "360 * (double)index / count + base_deg",
       "fmod(base_deg + 360.0 / count * index, 360)", "(base_deg * count + 360 * index) / count",
       "lerp(base_deg, base_deg + 360, 1.0 * index / count)",
       "base_deg + index * (2 * pi / count) * 180 / pi", "base_deg + index * (360.0f / count)",
       "double a = base_deg + index * 360.0 / count;\nif (a >= 360) a -= 360;\nreturn a;"},
      {{"360 / count * index + base_deg", "mistake.integer_step"},
       {"base_deg + 360 * index / count", "mistake.integer_product"},
       {"base_deg + 360.0 * (index / count)", "mistake.integer_share"},
       {"base_deg + 360.0 * index / (count - 1)", "mistake.doubled"},
       {"base_deg + 360.0 / count * (1 + index)", "mistake.from_one"},
       {"360.0 / count * index", "mistake.no_base"},
       {"360.0 / count + base_deg", "mistake.no_index"},
       {"base_deg + 180.0 / count * index", "mistake.half_ring"},
       {"base_deg + 2 * pi * index / count", "mistake.radians"},
       {"(base_deg + 360.0 / count) * index"},
       {"base_deg + index * 360.0 / (count + 1)"},
       {"(int)base_deg + index * 360.0 / count"}});
}

TEST_CASE("patterns: the checker judges fan_deg by behaviour") {
  testing::check_answers(
      "fan_deg",
      {"base_deg + (index - (count - 1) / 2.0) * step_deg",
       "base_deg - step_deg * (count - 1) / 2 + step_deg * index",
       "base_deg + (2 * index + 1 - count) * step_deg / 2",
       "base_deg + (index + 0.5 - count * 0.5) * step_deg",
       "base_deg + (index - count / 2 + (count % 2 == 0 ? 0.5 : 0)) * step_deg",
       "if (count == 1) return base_deg;\nconst double w = step_deg * (count - 1);\n"
       "return base_deg - w / 2 + w * index / (count - 1);"},
      {{"step_deg * index + base_deg", "mistake.from_the_edge"},
       {"base_deg + step_deg * (index - (count - 1) / 2)", "mistake.integer_middle"},
       {"base_deg + step_deg * index - step_deg * count / 2", "mistake.half_count"},
       {"base_deg + step_deg * (index - count / 2)", "mistake.integer_half"},
       {"step_deg * (index - 0.5 * (count - 1))", "mistake.no_base"},
       {"base_deg + ((count - 1) / 2.0 - index) * step_deg", "mistake.backwards"},
       {"base_deg + index - step_deg * (count - 1) / 2", "mistake.brackets"},
       {"const double w = step_deg * (count - 1);\n"
        "return base_deg - w / 2 + w * index / (count - 1);"},
       {"abs(base_deg + (index - (count - 1) / 2.0) * step_deg)"},
       {"base_deg + (index - 2) * step_deg"}});
}

}  // namespace shmup::patterns
