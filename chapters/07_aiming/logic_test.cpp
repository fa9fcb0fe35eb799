#include <algorithm>
#include <cmath>

#include "chapters/07_aiming/bugs.h"
#include "chapters/07_aiming/logic_scene.h"
#include "common/text/text.h"
#include "tests/support/course.h"

namespace shmup::aiming {
namespace {

State after(int ticks, const Settings& settings, const course::RunningCode& code = {}) {
  State state = code.call<start>(settings);
  while (state.ticks < ticks) code.call<update>(state, settings, Input());
  return state;
}

}  // namespace

TEST_CASE("aiming: from 350 to 10 degrees is a turn of +20") {
  CHECK(turn_deg(350, 10, 180) == 20);
  CHECK(turn_deg(10, 350, 180) == -20);
  CHECK(turn_deg(350, 10, 5) == 5);
  CHECK(turn_deg(3950, -710, 30) == 20);
  CHECK(std::abs(turn_deg(0, 180, 30)) == 30);
}

TEST_CASE("aiming: one's own position is 0 degrees, down is 90 and left is 180") {
  CHECK(aim_deg(7, 9, 7, 9) == 0);
  CHECK(aim_deg(0, 0, 0, 5) == 90);
  CHECK(aim_deg(0, 0, 0, -5) == -90);
  CHECK(aim_deg(0, 0, -5, 0) == 180);
}

TEST_CASE("aiming: neither a negative zero nor rounding gives -180") {
  CHECK(aim_deg(0, 0, -5, -0.0) == 180);
  CHECK(aim_deg(0, 0, -5, -1e-300) == 180);
  CHECK(aim_deg(0, 0, -0.0, -0.0) == 0);
  CHECK(format_number(aim_deg(0, 0, 5, -0.0)) == "0");
}

TEST_CASE("aiming: a shot fired along the aim arrives after the flight time") {
  Random random{7};
  for (int trial = 0; trial < 500; ++trial) {
    const Vec2 from = {random.real(0, 640), random.real(0, 480)};
    const Vec2 to = {random.real(0, 640), random.real(0, 480)};
    const double speed = random.real(1, 12);
    const double time = flight_time(to.x - from.x, to.y - from.y, speed);
    const Vec2 end = from + velocity(speed, aim_deg(from.x, from.y, to.x, to.y)) * time;
    REQUIRE(std::hypot(end.x - to.x, end.y - to.y) < 1e-9);
  }
}

TEST_CASE("aiming: a turn agrees with the library's remainder, and keeps to its limit") {
  Random random{8};
  for (int trial = 0; trial < 500; ++trial) {
    const double heading = random.real(-4000, 4000);
    const double target = random.real(-4000, 4000);
    const double limit = random.real(0, 200);
    const double shorter = std::remainder(target - heading, 360);
    REQUIRE(wrap_deg(target - heading) == Approx(shorter));
    REQUIRE(turn_deg(heading, target, limit) == Approx(std::clamp(shorter, -limit, limit)));
  }
}

TEST_CASE("aiming: the guesses close in on the root of the quadratic") {
  Random random{9};
  for (int trial = 0; trial < 200; ++trial) {
    const Vec2 ship = {random.real(-300, 300), random.real(-300, 300)};
    const Vec2 step = velocity(random.real(0, 3), random.real(0, 360));
    const double a = 25 - step.x * step.x - step.y * step.y;
    const double b = ship.x * step.x + ship.y * step.y;
    const double time = (b + std::sqrt(b * b + a * (ship.x * ship.x + ship.y * ship.y))) / a;
    const Vec2 error = lead_point({}, ship, step, 5, 40) - (ship + step * time);
    REQUIRE(std::hypot(error.x, error.y) < 0.001);
  }
}

TEST_CASE("aiming: a missile circles a ship that is inside its tightest turn") {
  Settings settings{.weapon = Weapon::homing,
                    .max_turn_deg = 2,
                    .from_x = 240,
                    .from_y = 240,
                    .ship_x = 370,
                    .ship_y = 240};
  CHECK(after(600, settings).hits == 0);
  settings.max_turn_deg = 4;
  CHECK(after(120, settings).hits > 0);
}

TEST_CASE("aiming: only a proper lead hits a passing ship") {
  Settings settings{.weapon = Weapon::leading,
                    .ship_speed = 2.5,
                    .guesses = 5,
                    .from_x = 100,
                    .from_y = 370,
                    .ship_x = 200,
                    .ship_y = 130};
  CHECK(after(149, settings).hits == 1);
  CHECK(after(149, settings, testing::code_with("aiming", {.bug = "piled_leads"})).hits == 0);
  settings.weapon = Weapon::aimed;
  CHECK(after(149, settings).hits == 0);
}

TEST_CASE("aiming: the bugs mirror the aim, reverse it, and go the long way round") {
  CHECK(swapped_arguments::aim_deg(0, 0, 5, 0) == 90);
  CHECK(swapped_arguments::aim_deg(0, 0, 5, 5) == aim_deg(0, 0, 5, 5));
  CHECK(plain_atan::aim_deg(0, 0, 5, 5) == Approx(45));
  CHECK(plain_atan::aim_deg(0, 0, -5, -5) == Approx(45));
  CHECK(long_way::turn_deg(350, 10, 5) == -5);
}

TEST_CASE("aiming: the checker judges aim_deg by behaviour") {
  const std::string parts = "const double a = to_x - from_x;\nconst double b = to_y - from_y;\n";
  testing::check_answers(
      "aim_deg",
      {"atan2(to_y - from_y, to_x - from_x) * 180 / pi",
       "57.29578 * std::atan2(to_y - from_y, to_x - from_x)",
       parts + "return atan2(b, a) / 3.1416 * 180;",
       "atan2f((float)to_y - (float)from_y, (float)to_x - (float)from_x) * 57.29578f",
       parts + "if (a == 0 && b == 0) return 0;\n"
               "return (b < 0 ? -180 : 180) / pi * acos(a / hypot(a, b));",
       parts + "if (a == 0) return b > 0 ? 90 : b < 0 ? -90 : 0;\n"
               "return atan(b / a) * 180 / pi + (a > 0 ? 0 : b < 0 ? -180 : 180);",
       parts + "if (b == 0) return a < 0 ? 180 : 0;\n"
               "return 360 / pi * atan((hypot(a, b) - a) / b);"},
      {{"atan2(to_y - from_y, to_x - from_x)", "mistake.radians"},
       {parts + "return atan2(b, a) / 180 * pi;", "mistake.upside_down"},
       {parts + "return 180 / pi * atan2(a, b);", "mistake.swapped"},
       {"180 / pi * atan2(from_y - to_y, from_x - to_x)", "mistake.backwards"},
       {parts + "return atan2(-b, a) * 180 / pi;", "mistake.y_up"},
       {parts + "return atan(b / a) / pi * 180;", "mistake.atan"},
       {"atan2(to_y, to_x) / pi * 180", "mistake.no_from"},
       {parts + "return atan2(b, a) * 180 / pi + (b < 0 ? 360 : 0);", "mistake.full_circle"},
       {parts + "return b == 0 && a < 0 ? -180 : atan2(b, a) * 180 / pi;", "mistake.left"},
       {parts + "return atan2(b, a) / 3.14 * 180;", "mistake.rough_pi"},
       {parts + "return atan2(b, a) * 57.3;", "hint.imprecise"},
       {parts + "return asin(b / hypot(a, b)) * 180 / pi;"},
       {parts + "return (b < 0 ? -180 : 180) / pi * acos(a / hypot(a, b));"},
       {parts + "return round(atan2(b, a) * 180 / pi);"}});
}

TEST_CASE("aiming: the checker judges turn_deg by behaviour") {
  const std::string gap = "const double g = target_deg - heading_deg;\n";
  const auto limited = [&](const std::string& turn) {
    return gap + "return max(-max_turn_deg, min(max_turn_deg, " + turn + "));";
  };
  testing::check_answers(
      "turn_deg",
      {"clamp(remainder(target_deg - heading_deg, 360), -max_turn_deg, max_turn_deg)",
       limited("g - 360 * floor((g + 180) / 360)"), limited("g - 360 * ceil(g / 360 - 0.5)"),
       limited("atan2(sin(g * 3.1416 / 180), cos(g * 3.1416 / 180)) * 180 / 3.1416"),
       limited("fmod(fmod(g, 360) + 540, 360) - 180"),
       limited("atan2(sin(g * pi / 180), cos(g * pi / 180)) * 180 / pi"),
       limited("atan2(sin(g * 3.14159 / 180), cos(g * 3.14159 / 180)) * 180 / 3.14159"),
       "double g = fmod(target_deg - heading_deg, 360);\nif (g > 180) g -= 360;\n"
       "if (g < -180) g += 360;\nreturn copysign(min(abs(g), max_turn_deg), g);"},
      {{limited("g"), "mistake.no_wrap"},
       {gap + "return g - 360 * round(g / 360);", "mistake.no_limit"},
       {gap + "return fmin(max_turn_deg, remainder(g, 360));", "mistake.one_limit"},
       {limited("-remainder(g, 360)"), "mistake.away"},
       {limited("fmod(180 + g, 360) - 180"), "mistake.fmod"},
       {limited("fmod(540 + g, 360) - 180"), "mistake.fmod"},
       {limited("g - 360 * trunc(g / 360)"), "mistake.whole_turns"},
       {limited("g - floor(g / 360) * 360"), "mistake.floor"},
       {limited("abs(g) > 180 ? g - copysign(360, g) : g"), "mistake.one_turn"},
       {gap + "return remainder(g, 360) > 0 ? max_turn_deg : -max_turn_deg;"},
       {limited("fmod(g + 900, 360) - 180")},
       {limited("remainder(g, 180)")},
       {limited("((int)g % 360 + 540) % 360 - 180")}});
}

}  // namespace shmup::aiming
