#include "chapters/05_rectangle_hits/logic.h"

#include <algorithm>

#include "chapters/05_rectangle_hits/bugs.h"
#include "chapters/05_rectangle_hits/pairs.h"
#include "tests/support/course.h"

namespace shmup::rectangle_hits {
namespace {

bool boxes_hit(Rect a, Rect b) {
  return rects_hit(a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h);
}

// Knows nothing of edges: it looks for a pixel that both boxes cover.
bool share_a_pixel(Rect a, Rect b) {
  for (int x = 0; x < a.w; ++x) {
    for (int y = 0; y < a.h; ++y) {
      if (b.contains({a.x + x + 0.5, a.y + y + 0.5})) return true;
    }
  }
  return false;
}

// One enemy from y 100 to 140, with a bullet reaching into it by each of `depths`.
State under_fire(int life, const std::vector<double>& depths) {
  State state;
  state.enemies[0] = {{100, 100, 40, 40}, life};
  for (std::size_t i = 0; i < depths.size(); ++i) {
    state.bullets[i] = {{110, 140 - depths[i], 4, 8}, true};
  }
  return state;
}

State tested(State state, const Settings& settings = {}, const course::RunningCode& code = {}) {
  code.call<test_all_pairs>(state, settings);
  return state;
}

long still_flying(const State& state) {
  return static_cast<long>(std::count_if(state.bullets.begin(), state.bullets.end(),
                                         [](const Bullet& bullet) { return bullet.flying; }));
}

}  // namespace

TEST_CASE("rectangle_hits: touching misses, and any shared area hits") {
  const Rect a = {0, 0, 10, 10};
  CHECK_FALSE(boxes_hit(a, {10, 0, 10, 10}));
  CHECK(boxes_hit(a, {9.999, 0, 10, 10}));
  CHECK(boxes_hit(a, {2, 2, 1, 1}));
  CHECK_FALSE(boxes_hit(a, {-30, -30, 10, 10}));
  CHECK(boxes_hit({0, 4, 10, 2}, {4, 0, 2, 10}));
}

TEST_CASE("rectangle_hits: the test is symmetric, and agrees with pixels, lamps and shadows") {
  Random random{5};
  const auto any_box = [&] {
    return Rect{1.0 * random.whole(-6, 6), 1.0 * random.whole(-6, 6), 1.0 * random.whole(1, 9),
                1.0 * random.whole(1, 9)};
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const Pair pair{0, 0, any_box(), any_box()};
    const bool hit = boxes_hit(pair.a, pair.b);
    const std::array<bool, 4> lamps = lamps_of({}, pair);
    CAPTURE(trial);
    REQUIRE(hit == boxes_hit(pair.b, pair.a));
    REQUIRE(hit == share_a_pixel(pair.a, pair.b));
    REQUIRE(hit == (lamps[0] && lamps[1] && lamps[2] && lamps[3]));
    REQUIRE(hit == (overlap_of({}, pair).w > 0 && overlap_of({}, pair).h > 0));
  }
}

TEST_CASE("rectangle_hits: a hit frees the bullet, takes a life and knocks back") {
  const State state = tested(under_fire(5, {3, -3, 3}), {.knockback = 7});
  CHECK(state.enemies[0].life == 3);
  CHECK(state.enemies[0].box.y == 86);
  CHECK(still_flying(state) == 1);
  CHECK(state.bullets[1].flying);
}

TEST_CASE("rectangle_hits: of three bullets on one life, one is spent, unless the dead absorb") {
  const State before = under_fire(1, {3, 3, 3});
  CHECK(tested(before).enemies[0].life == 0);
  CHECK(still_flying(tested(before)) == 2);
  CHECK(still_flying(tested(before, {},
                            testing::code_with("rectangle_hits", {.bug = "dead_absorbs"}))) == 0);
}

TEST_CASE("rectangle_hits: only a piercing bullet hits a second enemy") {
  State before = under_fire(1, {3});
  before.enemies[1] = before.enemies[0];
  CHECK(tested(before).enemies[1].life == 1);
  CHECK(tested(before, {.piercing = true}).enemies[1].life == 0);
  CHECK(tested(before, {.piercing = true}).bullets[0].flying);
}

TEST_CASE("rectangle_hits: bullet order matters only with knockback inside the loop") {
  const Settings settings{.knockback = 5};
  const auto broken = testing::code_with("rectangle_hits", {.bug = "early_knockback"});
  CHECK(tested(under_fire(5, {2, 7}), settings).enemies[0].life == 3);
  CHECK(tested(under_fire(5, {7, 2}), settings).enemies[0].life == 3);
  CHECK(tested(under_fire(5, {2, 7}), settings, broken).enemies[0].life == 3);
  CHECK(tested(under_fire(5, {7, 2}), settings, broken).enemies[0].life == 4);
}

TEST_CASE("rectangle_hits: two conditions hit a box far up and to the left") {
  CHECK(two_conditions::rects_hit(0, 0, 10, 10, -30, -30, 10, 10));
  CHECK(two_lamps(0, 0, 10, 10, -30, -30));
}

TEST_CASE("rectangle_hits: the enemy count as the bound leaves the later bullets untested") {
  const State before = under_fire(9, std::vector<double>(max_bullets, 3));
  CHECK(still_flying(tested(before)) == 0);
  CHECK(still_flying(
            tested(before, {}, testing::code_with("rectangle_hits", {.bug = "wrong_count"}))) == 4);
}

TEST_CASE("rectangle_hits: a version of the loop that stops has no walk, and is tried once") {
  Scene scene;
  scene.settings.layout = Layout::pairs;
  restart(scene);
  scene.code = testing::code_with(
      "rectangle_hits",
      {.versions = {
           {"rectangle_hits::test_all_pairs",
            "void test_all_pairs(State& state, const Settings&) {\n"
            "  for (int row = 0;; ++row) pair_hits(state.enemies[row], state.bullets[0]);\n"
            "}\n"}}});
  CHECK(walk_through(scene).pairs.empty());
  CHECK(hits_so_far(walk_through(scene)) == 0);
  CHECK(scene.code.faults() == 1);
}

TEST_CASE("rectangle_hits: the walk skips dead enemies and freed bullets") {
  Scene scene;
  scene.settings.layout = Layout::pairs;
  scene.settings.pair = 13;
  scene.code = testing::code_with("rectangle_hits", {});
  restart(scene);
  const Walk walk = walk_through(scene);
  CHECK(walk.pairs.size() == 14);
  CHECK_FALSE(walk.before.bullets[1].flying);
  const Pair pair = watched_pair(scene);
  CHECK(pair.row == 3);
  CHECK(pair.col == 4);
  CHECK(pair.hit);
}

TEST_CASE("rectangle_hits: a knockback of 10 holds the enemy against one volley a second") {
  Scene scene;
  scene.settings = {{.enemy_life = 30, .knockback = 10}, Layout::volley};
  restart(scene);
  const State& state = scene.state;
  while (state.ticks < 120) tick(scene, {});
  const double y = state.enemies[0].box.y;
  while (state.ticks < 360) tick(scene, {});
  CHECK(state.enemies[0].box.y == y);
  CHECK(state.enemies[0].life == 12);
}

TEST_CASE("rectangle_hits: the checker judges rects_hit by behaviour") {
  const std::string corners =
      "bool b_in_a = ((bx >= ax && bx <= ax + aw) || (bx + bw >= ax && bx + bw <= ax + aw)) &&\n"
      "  ((by >= ay && by <= ay + ah) || (by + bh >= ay && by + bh <= ay + ah));\n"
      "bool a_in_b = ((ax >= bx && ax <= bx + bw) || (ax + aw >= bx && ax + aw <= bx + bw)) &&\n"
      "  ((ay >= by && ay <= by + bh) || (ay + ah >= by && ay + ah <= by + bh));\n";
  const std::string right_but_for_the_cross =
      corners +
      "return (a_in_b || b_in_a) && bx < ax + aw && by < ay + ah && ax < bx + bw && ay < by + bh;";
  testing::check_answers(
      "rects_hit",
      {"ax + aw > bx && bx + bw > ax && ay + ah > by && by + bh > ay",
       "!(bx >= ax + aw || by >= ay + ah || ax >= bx + bw || ay >= by + bh)",
       ("abs(ax + aw / 2 - (bx + bw / 2)) < (aw + bw) / 2 && "
        "abs(ay + ah / 2 - (by + bh / 2)) < (ah + bh) / 2"),
       "max(ax, bx) < min(ax + aw, bx + bw) && max(ay, by) < min(ay + ah, by + bh)",
       ("const double w = fmax(0, fmin(ax + aw, bx + bw) - fmax(ax, bx));\n"
        "const double h = fmax(0, fmin(ay + ah, by + bh) - fmax(ay, by));\nreturn w * h > 0;"),
       "bx - ax > -bw && bx - ax < aw && by - ay > -bh && by - ay < ah",
       ("max(ax + aw, bx + bw) - min(ax, bx) < aw + bw && "
        "max(ay + ah, by + bh) - min(ay, by) < ah + bh"),
       ("if (ax + aw <= bx || bx + bw <= ax) return false;\n"
        "if (ay + ah <= by || by + bh <= ay) return false;\nreturn true;")},
      {{"ax + aw > bx && ay + ah > by", "mistake.two_lamps"},
       {"!(bx > ax + aw || by > ay + ah || ax > bx + bw || ay > by + bh)", "mistake.touching"},
       {"max(ax, bx) < min(ax + aw, bx + bw)", "mistake.one_axis"},
       {"ax + aw > bx || bx + bw > ax || ay + ah > by || by + bh > ay", "mistake.or"},
       {"2 * abs(ax - bx) < aw + bw && 2 * abs(ay - by) < ah + bh", "mistake.centres"},
       {"bx > ax && by > ay && bx < ax + aw && by < ay + ah", "mistake.one_point"},
       {corners + "return b_in_a;", "mistake.corners"},
       {corners + "return a_in_b || b_in_a;", "mistake.corners"},
       {right_but_for_the_cross},
       {"bx <= ax + aw && by < ay + ah && ax < bx + bw && ay < by + bh"},
       {"bx < ax + aw && by <= ay + ah && ax < bx + bw && ay < by + bh"},
       {"bx < ax + aw && by < ay + ah && ax <= bx + bw && ay < by + bh"},
       {"bx < ax + aw && by < ay + ah && ax < bx + bw && ay <= by + bh"},
       {"bx < ax + aw && by < ay + ah && ax < bx + bw && ay < by + bw"},
       {"bx < ax + aw && by < ay + ah && ax < bx + bw"},
       {"bx <= ax + aw - 1 && by <= ay + ah - 1 && ax <= bx + bw - 1 && ay <= by + bh - 1"},
       {"(min(ax + aw, bx + bw) - max(ax, bx)) * (min(ay + ah, by + bh) - max(ay, by)) > 0"}});
}

}  // namespace shmup::rectangle_hits
