#include "chapters/09_paths/logic.h"

#include <cmath>

#include "chapters/09_paths/bugs.h"
#include "tests/support/course.h"

namespace shmup::paths {
namespace {

constexpr Settings straight_flight = {.curve = Curve::line,
                                      .easing = Easing::steady,
                                      .duration = 120,
                                      .enemies = 1,
                                      .a_x = 80,
                                      .a_y = 220,
                                      .b_x = 560,
                                      .b_y = 80};

State after(int ticks, const Settings& settings, const course::RunningCode& code = {}) {
  State state = code.call<start>(settings);
  while (state.ticks < ticks) code.call<update>(state, settings, Input());
  return state;
}

Vec2 any_point(Random& random) {
  return {random.real(-700, 700), random.real(-700, 700)};
}

}  // namespace

TEST_CASE("paths: the ends are hit exactly, on every curve and with every easing") {
  Random random{9};
  for (int trial = 0; trial < 200; ++trial) {
    const Path path = {any_point(random), any_point(random), any_point(random), any_point(random)};
    const int duration = random.whole(1, 600);
    for (const Curve curve : {Curve::line, Curve::bezier, Curve::cubic}) {
      for (const Easing easing : {Easing::steady, Easing::in, Easing::out, Easing::in_out}) {
        const auto at_age = [&](int age) {
          return position_at(eased(time_share(age, duration), easing), path, curve);
        };
        REQUIRE(at_age(0) == path.a);
        REQUIRE(at_age(duration) == path.b);
        REQUIRE(at_age(duration + 50) == path.b);
      }
    }
  }
}

TEST_CASE("paths: the lesson's numbers") {
  CHECK(mix(80, 560, 0.75) == 440);
  CHECK(time_share(30, 120) == 0.25);
  CHECK(time_share(-8, 120) == 0);
  CHECK(ease_in(0.5) == 0.25);
  CHECK(ease_out(0.5) == 0.75);
  CHECK(ease_in_out(0.5) == 0.5);
  CHECK(bezier(240, 30, 240, 0.5) == 135);
  CHECK(parallax_x(480, 120, 4, 640) == 450);
}

TEST_CASE("paths: curves and easings agree with building them from lerps") {
  Random random{10};
  for (int trial = 0; trial < 300; ++trial) {
    const double a = random.real(0, 640);
    const double c = random.real(0, 640);
    const double d = random.real(0, 640);
    const double b = random.real(0, 640);
    const double t = random.real(0, 1);
    CHECK(mix(a, b, t) == Approx(std::lerp(a, b, t)));
    CHECK(bezier(a, c, b, t) == Approx(mix(mix(a, c, t), mix(c, b, t), t)));
    CHECK(cubic_bezier(a, c, d, b, t) == Approx(mix(bezier(a, c, d, t), bezier(c, d, b, t), t)));
    CHECK(ease_in_out(t) == Approx(mix(ease_in(t), ease_out(t), t)));
    CHECK(ease_out(t) == Approx(1 - ease_in(1 - t)));
  }
}

TEST_CASE("paths: an enemy leaves towards c and arrives from d") {
  const Path path = {{0, 0}, {0, 100}, {100, 200}, {200, 200}};
  CHECK(heading_at(0, path, Curve::cubic) == Approx(90).margin(0.2));
  CHECK(heading_at(1, path, Curve::cubic) == Approx(0).margin(0.2));
}

TEST_CASE("paths: a formation parks in a row, and then flies again") {
  const Settings settings;
  const int all_in = settings.duration + 5 * settings.delay;
  CHECK(after(all_in, settings).enemies[5].position == Vec2{settings.b_x + 180, settings.b_y});
  CHECK(after(all_in + rest_ticks, settings).enemies[0].position ==
        Vec2{settings.a_x, settings.a_y});
}

TEST_CASE("paths: parallax stays on the strip, and repeats after width times depth") {
  Random random{11};
  for (int trial = 0; trial < 300; ++trial) {
    const double scroll = random.whole(-100000, 100000);
    const double x = parallax_x(100, scroll, 4, 640);
    CHECK((x >= 0 && x < 640));
    CHECK(parallax_x(100, scroll + 4 * 640, 4, 640) == x);
  }
}

TEST_CASE("paths: each classic bug does what the lesson says") {
  const auto x_after = [](int ticks, const course::RunningCode& code) {
    return after(ticks, straight_flight, code).enemies[0].position.x;
  };
  CHECK(x_after(119, testing::code_with("paths", {.bug = "integer_share"})) == 80);
  CHECK(x_after(120, testing::code_with("paths", {.bug = "integer_share"})) == 560);
  CHECK(x_after(150, testing::code_with("paths", {.bug = "no_clamp"})) == 680);
  const Vec2 chased = after(120, straight_flight, testing::code_with("paths", {.bug = "chasing"}))
                          .enemies[0]
                          .position;
  CHECK(std::hypot(560 - chased.x, 80 - chased.y) == Approx(13).margin(0.1));
  CHECK(negative_remainder::parallax_x(0, 10, 1, 640) == -10);
  CHECK(parallax_x(0, 10, 1, 640) == 630);
}

TEST_CASE("paths: the checker judges ease_in_out by behaviour") {
  testing::check_answers(
      "ease_in_out",
      {"u * u * (3 - 2 * u)", "3 * pow(u, 2) - 2 * pow(u, 3)",
       "lerp(u * u, 1 - (1 - u) * (1 - u), u)", "(1 - u) * u * u + u * (2 * u - u * u)",
       "const double v = 1 - u;\nreturn 1 - v * v * (1 + 2 * u);",
       "const double v = clamp(u, 0.0, 1.0);\nreturn v * v * (3 - 2 * v);"},
      {{"(u * u + 1 - (1 - u) * (1 - u)) / 2", "mistake.steady"},
       {"pow(u, 2)", "mistake.only_in"},
       {"u * (2 - u)", "mistake.only_out"},
       {"u * u * u + (1 - u) * u * (2 - u)", "mistake.swapped_easings"},
       {"(1 - u) * u * u + u * (1 - u) * (1 - u)", "mistake.unmirrored"},
       {"pow(sin(u * pi / 2), 2)", "mistake.cosine_ease"},
       {"u <= 0.5 ? 2 * u * u : -1 + (4 - 2 * u) * u", "mistake.two_halves"},
       {"u * u * u * (u * (6 * u - 15) + 10)"},
       {"u * u * u", "hint.differs"},
       {"u * u * 3 - 2 * u"},
       {"lerp(u * u, 1 - u * u, u)"}});
}

TEST_CASE("paths: the checker judges bezier by behaviour") {
  testing::check_answers(
      "bezier",
      {"lerp(lerp(a, c, t), lerp(c, b, t), t)",
       "(1 - t) * (1 - t) * a + 2 * (1 - t) * t * c + t * t * b",
       "a + t * (2 * (c - a) + t * (a - 2 * c + b))",
       "c + pow(1 - t, 2) * (a - c) + t * t * (b - c)",
       "const double p = a + (c - a) * t;\nconst double q = c + (b - c) * t;\n"
       "return p + (q - p) * t;"},
      {{"a + (b - a) * t", "mistake.no_control"},
       {"a + (c - a) * t", "mistake.only_p"},
       {"pow(1 - t, 2) * a + t * (1 - t) * c + pow(t, 2) * b", "mistake.no_two"},
       {"t * t * a + 2 * t * (1 - t) * c + (1 - t) * (1 - t) * b", "mistake.reversed"},
       {"(1 - t) * (1 - t) * a + 2 * t * (1 - t) * b + t * t * c", "mistake.control_last"},
       {"lerp(lerp(a, c, t), lerp(c, b, t), 0.5)", "mistake.average"},
       {"t <= 0.5 ? a + (c - a) * 2 * t : c + (b - c) * (2 * t - 1)", "mistake.corner"},
       {"(1 - t) * lerp(a, c, t) + t * b", "mistake.no_q"},
       {"(1 - t) * a + 2 * (1 - t) * t * c + t * b", "hint.differs"},
       {"lerp(lerp(a, c, t), lerp(b, c, t), t)"},
       {"(1 - t * t) * a + 2 * (1 - t) * t * c + t * t * b"},
       {"(int)lerp(lerp(a, c, t), lerp(c, b, t), t)"}});
}

}  // namespace shmup::paths
