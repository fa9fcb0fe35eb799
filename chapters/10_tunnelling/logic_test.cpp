#include "chapters/10_tunnelling/logic.h"

#include <algorithm>
#include <cmath>

#include "chapters/10_tunnelling/bugs.h"
#include "chapters/10_tunnelling/chapter.h"
#include "tests/support/course.h"

namespace shmup::tunnelling {
namespace {

State after(int ticks, const Settings& settings, const course::RunningCode& code = {}) {
  State state = code.call<start>(settings);
  while (state.ticks < ticks) code.call<update>(state, settings, Input());
  return state;
}

long long stopped_in_volley(const Settings& settings) {
  const auto shots = after(0, settings).shots;
  return std::count_if(shots.begin(), shots.end(), [](const Shot& shot) { return shot.stopped; });
}

// Small whole numbers, so that touches, level moves and rests all come up often.
Subject any_subject(Random& random) {
  const auto place = [&random] { return 1.0 * random.whole(-6, 6); };
  const auto size = [&random] { return 1.0 * random.whole(1, 6); };
  return {{place(), place(), size(), size()},
          {place(), place()},
          size() - 1,
          {place(), place()},
          {place(), place()}};
}

bool covers(Rect box, Vec2 point) {
  return point.x >= box.x && point.x <= box.right() && point.y >= box.y && point.y <= box.bottom();
}

// The slab test as a learner might write it, with one piece of it changed.
std::string slabs(const std::string& piece = "", const std::string& changed = "") {
  std::string text =
      "double lo = 0, hi = 1;"
      "if (x1 != x0) { double a = (x - x0) / (x1 - x0), b = (x + w - x0) / (x1 - x0);"
      "  lo = max(lo, min(a, b)); hi = min(hi, max(a, b));"
      "} else if (x0 < x || x0 > x + w) return -1;"
      "if (y1 != y0) { double a = (y - y0) / (y1 - y0), b = (y + h - y0) / (y1 - y0);"
      "  lo = max(lo, min(a, b)); hi = min(hi, max(a, b));"
      "} else if (y0 < y || y0 > y + h) return -1;"
      "return lo <= hi ? lo : -1;";
  for (std::size_t at = text.find(piece); !piece.empty() && at != std::string::npos;
       at = text.find(piece, at + changed.size())) {
    text.replace(at, piece.size(), changed);
  }
  return text;
}

}  // namespace

TEST_CASE("tunnelling: a circle hits a box when it reaches the nearest point") {
  CHECK(circle_rect_hit(0.7, 0.7, 0.25, 0.5, 0.5, 0.25, 0.5));
  CHECK(circle_rect_hit(13, 14, 5, 0, 0, 10, 10));
  CHECK_FALSE(circle_rect_hit(13, 14, 4.999, 0, 0, 10, 10));
  CHECK(circle_rect_hit(5, 5, 100, 0, 0, 10, 10));
  CHECK(nearest_x(-3, 0, 10) == 0);
  CHECK(nearest_x(4, 0, 10) == 4);
  CHECK(nearest_x(12, 0, 10) == 10);
}

TEST_CASE("tunnelling: circle_rect_hit is symmetric, and agrees with two bars and four discs") {
  Random random{10};
  for (int trial = 0; trial < 3000; ++trial) {
    const Subject s = any_subject(random);
    const auto [x, y, w, h] = s.box;
    const double r = s.radius;
    bool expected =
        covers({x - r, y, w + 2 * r, h}, s.centre) || covers({x, y - r, w, h + 2 * r}, s.centre);
    for (const Vec2 corner : {Vec2{x, y}, {x + w, y}, {x, y + h}, {x + w, y + h}}) {
      const Vec2 gap = s.centre - corner;
      expected |= gap.x * gap.x + gap.y * gap.y <= r * r;
    }
    REQUIRE(s.hit({}) == expected);
    REQUIRE(circle_rect_hit(s.centre.y, -s.centre.x, r, y, -x - w, h, w) == expected);
  }
}

TEST_CASE("tunnelling: a graze lies between the hitbox and its margin") {
  CHECK_FALSE(grazes(14, 5, 4, 20, 0, 0, 10, 10));
  CHECK(grazes(15, 5, 4, 20, 0, 0, 10, 10));
  CHECK(grazes(34, 5, 4, 20, 0, 0, 10, 10));
  CHECK_FALSE(grazes(35, 5, 4, 20, 0, 0, 10, 10));
  CHECK(after(70, {.exhibit = Exhibit::gates}).ship.streak == 2);
  CHECK(after(70, {.exhibit = Exhibit::gates, .ship_radius = 20}).ship.hits == 2);
}

TEST_CASE("tunnelling: a move from 0 to 100 meets a wall at 50 to 52 halfway") {
  CHECK(sweep_time(0, 5, 100, 5, 50, 0, 2, 10) == 0.5);
  CHECK(sweep_time(100, 5, 0, 5, 50, 0, 2, 10) == 0.48);
  CHECK(sweep_time(0, 5, 49, 5, 50, 0, 2, 10) == -1);
  CHECK(edge_time(0, 100, 50) == 0.5);
}

TEST_CASE("tunnelling: starting inside gives 0, and parallel or resting points give no NaN") {
  CHECK(sweep_time(51, 5, 100, 70, 50, 0, 2, 10) == 0);
  CHECK(sweep_time(51, 5, 51, 5, 50, 0, 2, 10) == 0);
  CHECK(sweep_time(0, 5, 0, 5, 50, 0, 2, 10) == -1);
  CHECK(sweep_time(0, 11, 100, 11, 50, 0, 2, 10) == -1);
  CHECK(sweep_time(50, 20, 50, 30, 50, 0, 2, 10) == -1);
}

TEST_CASE("tunnelling: a path that only touches an edge or a corner hits") {
  CHECK(sweep_time(0, 0, 100, 0, 50, 0, 2, 10) == 0.5);
  CHECK(sweep_time(0, 10, 100, 10, 50, 0, 2, 10) == 0.5);
  CHECK(sweep_time(40, 10, 60, -10, 50, 0, 2, 10) == 0.5);
  CHECK(sweep_time(0, 5, 50, 5, 50, 0, 2, 10) == 1);
}

TEST_CASE("tunnelling: sweep_time agrees with walking the path, and with its two windows") {
  Random random{12};
  for (int trial = 0; trial < 3000; ++trial) {
    const Subject s = any_subject(random);
    // A move is at most 12 px along an axis, so every crossing is at some fraction k / n.
    double first = 2;
    for (int n = 1; n <= 12; ++n) {
      for (int k = 0; k <= n; ++k) {
        if (covers(s.box.grown(1e-9), s.along(1.0 * k / n))) first = std::min(first, 1.0 * k / n);
      }
    }
    const double t = s.time({});
    REQUIRE(t == (first <= 1 ? first : -1));
    const Window across = x_window(s, {});
    const Window down = y_window(s, {});
    REQUIRE(t == shared_time(across.enter, across.leave, down.enter, down.leave));
    const Window shared = shared_window(s, {});
    REQUIRE(t == (shared.enter <= shared.leave ? shared.enter : -1));
    const Subject backwards = {.box = s.box, .from = s.to, .to = s.from};
    REQUIRE((backwards.time({}) >= 0) == (t >= 0));
  }
}

TEST_CASE("tunnelling: the naive test stops its share of a volley, and the swept test stops all") {
  for (const double speed : {10, 20, 40, 80, 160}) {
    CHECK(stopped_in_volley({.shot_speed = speed}) ==
          std::llround(lanes * caught_share(16, speed)));
    CHECK(stopped_in_volley({.shot_speed = speed, .wall_w = 2, .swept = true}) == lanes);
  }
}

TEST_CASE("tunnelling: each classic bug does what its note says") {
  CHECK(square_corners::circle_rect_hit(14, 14, 5, 0, 0, 10, 10));
  CHECK_FALSE(circle_rect_hit(14, 14, 5, 0, 0, 10, 10));
  const auto greedy = testing::code_with("tunnelling", {.bug = "graze_every_tick"});
  CHECK(after(70, {.exhibit = Exhibit::gates}, greedy).ship.grazed > 40);
  CHECK(left_edge_first::sweep_time(0, 5, 100, 5, 50, 0, 2, 10) == 0.5);
  CHECK(left_edge_first::sweep_time(100, 5, 0, 5, 50, 0, 2, 10) == -1);
  CHECK(testing::code_with("tunnelling", {.bug = "endless_move"})
            .call<sweep_time>(0, 0, 10, 1, 50, 0, 2, 10) == 5);
}

TEST_CASE("tunnelling: the checker judges circle_rect_hit by behaviour") {
  const std::string gaps =
      "double u = max({x - cx, 0.0, cx - x - w}), v = max({y - cy, 0.0, cy - y - h}); return ";
  testing::check_answers(
      "circle_rect_hit",
      {"hypot(cx - clamp(cx, x, x + w), cy - clamp(cy, y, y + h)) <= r",
       "double u = lerp(x, x + w, clamp((cx - x) / w, 0, 1));"
       "return hypot(cx - u, cy - lerp(y, y + h, clamp((cy - y) / h, 0, 1))) <= r;",
       gaps + "r == 0 ? u + v == 0 : pow(u / r, 2) + pow(v / r, 2) <= 1;",
       gaps + "!(sqrt(u * u + v * v) > r);",
       "pow(cx - max(x, min(cx, x + w)), 2) + pow(cy - max(y, min(cy, y + h)), 2) <= r * r",
       "hypot(fdim(abs(cx - (x + w / 2)), w / 2), fdim(abs(cy - (y + h / 2)), h / 2)) <= r",
       "double u = abs(cx - x - w / 2) - w / 2, v = abs(cy - y - h / 2) - h / 2;"
       "if (u > r || v > r) return false; if (u <= 0 || v <= 0) return true;"
       "return u * u + v * v <= r * r;"},
      {{"cx + r >= x && cx - r <= x + w && cy + r >= y && cy - r <= y + h", "mistake.square"},
       {gaps + "u * u + v * v < r * r;", "mistake.touch"},
       {gaps + "u * u + v * v <= r;", "mistake.not_squared"},
       {gaps + "u + v <= r;", "mistake.added_gaps"},
       {gaps + "u == 0 && v == 0;", "mistake.centre_only"},
       {"hypot(x + w / 2 - cx, y + h / 2 - cy) <= r", "mistake.box_centre"},
       {gaps + "hypot(u, v) <= r && u + v > 0;"},
       {gaps + "(int)hypot(u, v) <= r;"},
       {gaps + "pow(u / r, 2) + pow(v / r, 2) <= 1;", "hint.only_below"},
       {"hypot(cx - clamp(cx, x, x + h), cy - clamp(cy, y, y + w)) <= r"}});
}

TEST_CASE("tunnelling: the checker judges sweep_time by behaviour, under either edge convention") {
  testing::check_answers(
      "sweep_time",
      {slabs(), slabs("lo <= hi", "lo < hi"),
       slabs("y0 < y || y0 > y + h", "y0 <= y || y0 >= y + h"),
       // By centres and half sizes.
       "double dx = x1 - x0, dy = y1 - y0, u = x + w / 2 - x0, v = y + h / 2 - y0;"
       "if ((dx == 0 && abs(u) > w / 2) || (dy == 0 && abs(v) > h / 2)) return -1;"
       "double lo = max(dx == 0 ? 0 : u / dx - w / 2 / abs(dx), dy == 0 ? 0 : v / dy - h / 2 / "
       "abs(dy));"
       "double hi = min(dx == 0 ? 1 : u / dx + w / 2 / abs(dx), dy == 0 ? 1 : v / dy + h / 2 / "
       "abs(dy));"
       "if (lo > hi || lo > 1 || hi < 0) return -1; return max(lo, 0.0);",
       // With a tiny move in place of none.
       "double i = 1 / (x1 == x0 ? 1e-30 : x1 - x0), j = 1 / (y1 == y0 ? 1e-30 : y1 - y0);"
       "double a = (x - x0) * i, b = (x + w - x0) * i, c = (y - y0) * j, d = (y + h - y0) * j;"
       "if (a > b) swap(a, b); if (c > d) swap(c, d);"
       "return max({a, c, 0.0}) > min({b, d, 1.0}) ? -1 : max({a, c, 0.0});",
       // Edge by edge.
       "if (x0 >= x && x0 <= x + w && y0 >= y && y0 <= y + h) return 0;"
       "double dx = x1 - x0, dy = y1 - y0;"
       "if (dx != 0) { double t = ((dx > 0 ? x : x + w) - x0) / dx, at = y0 + t * dy;"
       "  if (t >= 0 && t <= 1 && at >= y && at <= y + h) return t; }"
       "if (dy != 0) { double t = ((dy > 0 ? y : y + h) - y0) / dy, at = x0 + t * dx;"
       "  if (t >= 0 && t <= 1 && at >= x && at <= x + w) return t; }"
       "return -1;"},
      {{"(x - x0) / (x1 - x0)", "mistake.one_edge"},
       {slabs("min(a, b)); hi = min(hi, max(a, b)", "a); hi = min(hi, b"), "mistake.one_way"},
       {slabs("hi = 1", "hi = INFINITY"), "mistake.endless"},
       {slabs("lo = 0", "lo = -INFINITY")},
       {slabs("? lo :", "? hi :"), "mistake.leave"},
       {slabs("return -1;", "{}"), "mistake.still_hits"},
       {slabs("x0 < x || x0 > x + w", "true")},
       {slabs("lo <= hi", "lo <= 1")},
       {slabs("? lo : -1", "? lo : 0")},
       {slabs("y + h", "y + w")},
       {slabs("return lo", "if (x0 == x1 && y0 == y1) return -1; return lo")}});
}

}  // namespace shmup::tunnelling
