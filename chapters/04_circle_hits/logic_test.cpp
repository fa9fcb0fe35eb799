#include "chapters/04_circle_hits/logic.h"

#include <cmath>

#include "chapters/04_circle_hits/bugs.h"
#include "chapters/04_circle_hits/chapter.h"
#include "chapters/04_circle_hits/logic_fit.h"
#include "tests/support/course.h"

namespace shmup::circle_hits {
namespace {

void run_for(int ticks, State& state, Input input = {}) {
  for (int tick = 0; tick < ticks; ++tick) update(state, {}, input);
}

// The ship at (160, 240), and one enemy standing still.
State with_enemy_at(double x, double y) {
  State state = start({});
  state.enemies = {};
  state.enemies[0].body = body_at(x, y, 48);
  return state;
}

}  // namespace

TEST_CASE("circle_hits: touching is a hit, and a hair short is a miss") {
  CHECK(circles_hit(0, 0, 2, 3, 4, 3));
  CHECK_FALSE(circles_hit(0, 0, 2, 3, 4, 2.999));
  CHECK(circles_hit(5, 5, 0, 5, 5, 0));
  CHECK(circles_hit(0, 0, 50, 1, 1, 2));
}

TEST_CASE("circle_hits: a distance whose square overflows an int is still a miss") {
  CHECK_FALSE(circles_hit(0, 0, 1, 46341, 0, 1));
}

TEST_CASE("circle_hits: the test is symmetric, and agrees with the root and the nearest point") {
  Random random{3};
  int hits = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const Circle a = {random.real(-80, 80), random.real(-80, 80), random.real(0, 70)};
    const Circle b = {random.real(-80, 80), random.real(-80, 80), random.real(0, 70)};
    const bool hit = touches(a, b);
    hits += hit ? 1 : 0;
    REQUIRE(hit == touches(b, a));
    REQUIRE(hit == hit_by_root(b.x - a.x, b.y - a.y, circle_reach(a.r, b.r)));
    // The point of a that is nearest to b's centre lies inside b.
    const double angle = std::atan2(b.y - a.y, b.x - a.x);
    const double along = std::fmin(a.r, std::hypot(b.x - a.x, b.y - a.y));
    REQUIRE(hit == (std::hypot(a.x + along * std::cos(angle) - b.x,
                               a.y + along * std::sin(angle) - b.y) <= b.r));
  }
  CHECK(hits > 600);
  CHECK(hits < 2400);
}

TEST_CASE("circle_hits: the drifting enemy passes 60 px from the ship, and stops once dragged") {
  Scene scene;
  scene.settings.layout = Layout::pair;
  restart(scene);
  double closest = HUGE_VAL;
  for (int ticks = 0; ticks < 400; ++ticks) {
    tick(scene, {});
    closest = std::fmin(closest, distance_between(our_circle(scene), enemy_circle(scene)));
  }
  CHECK(closest == 60);
  scene.settings.drifting = false;
  tick(scene, {});
  CHECK(enemy_circle(scene).x == scene.settings.enemy_x);
}

TEST_CASE("circle_hits: an enemy takes one shot, scores once and explodes from the first cell") {
  State state = with_enemy_at(400, 100);
  state.ticks = 777;
  state.shots[0] = state.shots[1] = body_at(374, 100, 16);
  check_hits(state, {});
  CHECK(state.score == 1);
  CHECK_FALSE(state.enemies[0].body.alive);
  CHECK_FALSE(state.shots[0].alive);
  CHECK(state.shots[1].alive);
  CHECK(explosion_cell(state.enemies[0].body, 777) == 0);
  CHECK(explosion_cell(state.enemies[0].body, 807) == explosion_cells);
}

TEST_CASE("circle_hits: a touch ends the run, and only a new press starts another") {
  State state = with_enemy_at(192, 240);
  state.score = 3;
  check_hits(state, {});
  REQUIRE_FALSE(state.ship.alive);
  run_for(90, state, {.fire = true});
  CHECK_FALSE(state.ship.alive);
  CHECK(state.score == 3);
  run_for(1, state);
  run_for(1, state, {.fire = true});
  CHECK(state.ship.alive);
  CHECK(state.score == 0);
}

TEST_CASE("circle_hits: the panel follows the pair with the smallest gap") {
  Scene scene;
  scene.state = with_enemy_at(400, 240);
  choose_pair(scene);
  CHECK_FALSE(scene.pair.is_shot);
  scene.state.shots[3] = body_at(300, 240, 16);
  choose_pair(scene);
  CHECK(our_circle(scene).x == 300);
  scene.settings.ship_radius = 150;
  choose_pair(scene);
  CHECK_FALSE(scene.pair.is_shot);
}

TEST_CASE("circle_hits: each bug goes wrong as its lesson says") {
  CHECK(reach_not_squared::circles_hit(0, 0, 50, 10, 0, 50));
  CHECK_FALSE(reach_not_squared::circles_hit(0, 0, 50, 11, 0, 50));
  CHECK(radii_squared::circles_hit(0, 0, 40, 72, 0, 60));
  CHECK_FALSE(radii_squared::circles_hit(0, 0, 40, 73, 0, 60));
  CHECK(caret_as_power::circles_hit(0, 0, 50, -300, -200, 50));
  CHECK_FALSE(caret_as_power::circles_hit(0, 0, 50, 60, 60, 50));
  const Circle shifted = testing::code_with("circle_hits", {.bug = "corner_as_centre"})
                             .call<circle_on>(body_at(300, 200, 160), 60);
  CHECK(shifted.x == 220);
  CHECK(shifted.y == 120);
}

TEST_CASE("circle_hits: the checker judges circles_hit by behaviour") {
  const std::string sides = "double a = x0 - x1;\ndouble b = y0 - y1;\ndouble r = r0 + r1;\n";
  testing::check_answers(
      "circles_hit",
      {"pow(x1 - x0, 2) + pow(y1 - y0, 2) <= pow(r0 + r1, 2)", "hypot(x1 - x0, y1 - y0) <= r0 + r1",
       sides + "return std::sqrt(a * a + b * b) - r0 <= r1;",
       sides + "return !(a * a + b * b > r0 * r0 + 2 * r0 * r1 + r1 * r1);",
       sides + "return pow(a / r, 2) + pow(b / r, 2) <= 1;",
       sides + "return pow(a / r, 2) + pow(b / r, 2) - 1 <= 0;",
       sides + "double spare = 1 - pow(a / r, 2) - pow(b / r, 2);\nreturn spare >= 0;",
       sides + "if (abs(a) > r) return false;\nreturn b * b <= (r - a) * (r + a);",
       sides + "return sqrtf(a * a + b * b) <= float(r);"},
      {{"hypot(x1 - x0, y1 - y0) < r0 + r1", "mistake.touching"},
       {"hypot(x1 - x0, y1 - y0) == r0 + r1", "mistake.only_touching"},
       {sides + "return a * a + b * b <= r;", "mistake.reach_not_squared"},
       {"hypot(x1 - x0, y1 - y0) > r0 + r1", "mistake.backwards"},
       {sides + "return a * a + b * b <= pow(r0, 2) + pow(r1, 2);", "mistake.radii_squared"},
       {sides + "return sqrt(a * a + b * b) <= r * r;", "mistake.root_and_square"},
       {sides + "return hypot(a, b) <= r1;", "mistake.one_radius"},
       {sides + "return abs(a) + abs(b) <= r;", "mistake.diamond"},
       {sides + "return max(abs(a), abs(b)) <= r;", "mistake.box"},
       {sides + "return 1 - pow(a / r, 2) - pow(b / r, 2) > 0;", "hint.only_boundary"},
       {sides + "return a * a - b * b <= r * r;"},
       {sides + "return a * 2 + b * 2 <= r * 2;"},
       {sides + "return (int)hypot(a, b) <= r;"},
       {sides + "return hypot(a, b) <= r + 0.01;"},
       {sides + "return hypot(a, b) <= 2 * r0;"},
       {sides + "return hypot(a, b) <= r && hypot(a, b) >= abs(r0 - r1);"},
       {sides + "return hypot(a, b) <= r && hypot(a, b) > 0;"}});
}

TEST_CASE("half the radius leaves a quarter of the area, and the rest of a shape is empty") {
  CHECK(circle_area_left(50) == 25);
  CHECK(empty_percent(30, 120) == 75);
}

}  // namespace shmup::circle_hits
