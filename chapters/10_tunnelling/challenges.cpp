// How a learner's circle_rect_hit and sweep_time are judged, and how a counterexample is shown.
#include <algorithm>
#include <cmath>

#include "chapters/10_tunnelling/chapter.h"

namespace shmup::tunnelling {
namespace {

using Arguments = std::span<const double>;
using Staged = std::vector<sim::Assignment>;

constexpr double hair = 1e-7;  // far more than rounding, far less than a pixel

// The handles' limits, and a circle that orbits the largest box.
constexpr formula::Range anywhere = {-1200, 2200};
constexpr formula::Range any_size = {0.125, 1000};

Rect around_all(Rect box, Vec2 a, Vec2 b) {
  return Rect::between({std::min({box.x, a.x, b.x}), std::min({box.y, a.y, b.y})},
                       {std::max({box.right(), a.x, b.x}), std::max({box.bottom(), a.y, b.y})});
}

// Whether a length can be seen in a diagram that frames the box and two more points.
bool can_be_seen(double length, Rect box, Vec2 a, Vec2 b) {
  const Rect all = around_all(box, a, b);
  return 8 * length >= std::max(all.w, all.h);
}

Staged stage_box(Exhibit exhibit, Rect box, Vec2 a, Vec2 b, Staged rest) {
  const Rect all = around_all(box, a, b);
  rest.insert(rest.end(), {{"exhibit", static_cast<double>(exhibit)},
                           {"box_x", box.x},
                           {"box_y", box.y},
                           {"box_w", box.w},
                           {"box_h", box.h},
                           {"view_x", all.centre().x},
                           {"view_y", all.centre().y},
                           {"view_w", std::max(1.5 * all.w, 3 * all.h)}});
  return rest;
}

Rect small_box(Random& random) {
  return {1.0 * random.whole(-10, 40), 1.0 * random.whole(-10, 40), 1.0 * random.whole(1, 30),
          1.0 * random.whole(1, 30)};
}

// A circle that just touches a side, or a corner by way of a 3-4-5 triangle.
formula::Inputs touching_circle(Random& random) {
  const Rect box = small_box(random);
  const double size = random.whole(1, 6);
  const std::array<Vec2, 4> gaps = {{{3, 4}, {4, 3}, {5, 0}, {0, 5}}};
  const Vec2 gap = gaps[random.next() % gaps.size()] * size;
  const auto beyond = [&random](double low, double length, double by) {
    if (by == 0) return low + length / 2;
    return random.whole(0, 1) == 0 ? low - by : low + length + by;
  };
  return {beyond(box.x, box.w, gap.x),
          beyond(box.y, box.h, gap.y),
          5 * size,
          box.x,
          box.y,
          box.w,
          box.h};
}

// An exact touch is fair only where a double holds the numbers exactly. A bare point in the box is
// a touch too, 0 against 0, and there even a division by the box's size must be exact.
bool fair_circle(Arguments in) {
  const auto hit = [in](double by) {
    const Rect box = Rect{in[3], in[4], in[5], in[6]}.grown(by);
    return circle_rect_hit(in[0], in[1], in[2], box.x, box.y, box.w, box.h);
  };
  const bool exact =
      std::all_of(in.begin(), in.end(), [](double v) { return v * 8 == std::round(v * 8); });
  const auto divides_exactly = [](double size) { return std::ldexp(1, std::ilogb(size)) == size; };
  if (in[2] == 0 && hit(hair)) return exact && divides_exactly(in[5]) && divides_exactly(in[6]);
  return exact || hit(hair) == hit(-hair);
}

// A move near a box, often along one axis or at rest.
formula::Inputs awkward_move(Random& random) {
  const Rect box = small_box(random);
  const auto around = [&random](double low, double length) {
    return low + length * random.whole(-4, 8) / 4;
  };
  const Vec2 from = {around(box.x, box.w), around(box.y, box.h)};
  const double to_x = random.whole(0, 2) == 0 ? from.x : around(box.x, box.w);
  const double to_y = random.whole(0, 2) == 0 ? from.y : around(box.y, box.h);
  return {from.x, from.y, to_x, to_y, box.x, box.y, box.w, box.h};
}

// Libraries disagree about a path that only touches an edge or a corner. Such a path changes its
// answer when the box grows or shrinks by a hair.
bool fair_move(Arguments in) {
  const auto time = [in](double by) {
    const Rect box = Rect{in[4], in[5], in[6], in[7]}.grown(by);
    return sweep_time(in[0], in[1], in[2], in[3], box.x, box.y, box.w, box.h);
  };
  return std::abs(time(hair) - time(-hair)) < 1e-4;
}

std::string with_gaps(const std::string& test) {
  return "double a = cx - clamp(cx, x, x + w); double b = cy - clamp(cy, y, y + h); return " +
         test + ";";
}

std::string with_edge_times(const std::string& enter, const std::string& leave,
                            const std::string& result = "enter <= leave ? enter : -1") {
  return "double dx = x1 - x0; double dy = y1 - y0;"
         "double a = dx != 0 ? (x - x0) / dx : x0 < x ? INFINITY : -INFINITY;"
         "double b = dx != 0 ? (x + w - x0) / dx : x0 > x + w ? -INFINITY : INFINITY;"
         "double c = dy != 0 ? (y - y0) / dy : y0 < y ? INFINITY : -INFINITY;"
         "double d = dy != 0 ? (y + h - y0) / dy : y0 > y + h ? -INFINITY : INFINITY;"
         "double enter = " +
         enter + "; double leave = " + leave + "; return " + result + ";";
}

std::vector<formula::Mistake> sweep_mistakes() {
  const std::string enter = "max({0.0, min(a, b), min(c, d)})";
  const std::string leave = "min({1.0, max(a, b), max(c, d)})";
  const formula::Inputs through = {0, 1, 8, 3, 2, 0, 2, 4};
  const formula::Inputs inside = {3, 2, 7, 3, 2, 0, 3, 4};
  return {
      {"mistake.end_only", "x1 >= x && x1 <= x + w && y1 >= y && y1 <= y + h ? 1 : -1", through},
      {"mistake.one_edge", "(x - x0) / (x1 - x0)", {0, 4, 8, 6, 2, 0, 2, 3}},
      {"mistake.one_axis",
       with_edge_times("max(0.0, min(a, b))", "min(1.0, max(a, b))"),
       {0, 4, 8, 6, 2, 0, 2, 3}},
      {"mistake.one_way",
       with_edge_times("max({0.0, a, c})", "min({1.0, b, d})"),
       {8, 1, 0, 3, 2, 0, 2, 4}},
      {"mistake.endless",
       with_edge_times(enter, "min(max(a, b), max(c, d))",
                       "enter <= leave && enter < INFINITY ? enter : -1"),
       {0, 1, 4, 2, 6, 0, 2, 4}},
      {"mistake.before_start", with_edge_times("max(min(a, b), min(c, d))", leave), inside},
      {"mistake.inside_misses",
       with_edge_times("max(min(a, b), min(c, d))", leave,
                       "enter >= 0 && enter <= leave ? enter : -1"),
       inside},
      {"mistake.leave", with_edge_times(enter, leave, "enter <= leave ? leave : -1"), through},
      {"mistake.no_overlap",
       with_edge_times(enter, leave, "enter <= 1 ? enter : -1"),
       {0, 8, 8, 0, 1, 1, 2, 2}},
      {"mistake.still_misses",
       with_edge_times(enter, leave, "dx != 0 && dy != 0 && enter <= leave ? enter : -1"),
       {0, 2, 8, 2, 2, 0, 2, 4}},
      {"mistake.still_hits",
       with_edge_times("max({0.0, dx == 0 ? 0 : min(a, b), dy == 0 ? 0 : min(c, d)})",
                       "min({1.0, dx == 0 ? 1 : max(a, b), dy == 0 ? 1 : max(c, d)})"),
       {0, 5, 8, 5, 2, 0, 2, 3}},
  };
}

}  // namespace

course::Challenge circle_rect_hit_challenge() {
  formula::Exercise exercise{
      .ranges =
          {{-50, 640}, {-50, 480}, {0.25, 100}, {-50, 640}, {-50, 480}, {0.25, 200}, {0.25, 200}},
      .cases = {{0.7, 0.7, 0.25, 0.5, 0.5, 0.25, 0.5},
                {5, 5, 1, 0, 0, 10, 10},
                {3, 2, 0, 0, 0, 8, 4},
                {2, 2, 9, 1, 1, 1, 1}},
      .boundary = touching_circle,
      .fair = fair_circle};
  exercise.reach = {anywhere, anywhere, {0, 120}, anywhere, anywhere, any_size, any_size};
  exercise.showing = {.examples = {{8, 2, 3, 0, 0, 6, 4},
                                   {3, 6, 3, 0, 0, 6, 4},
                                   {3, 8, 3, 0, 0, 6, 4},
                                   {10, 2, 3, 0, 0, 6, 4},
                                   {-2, -1, 3, 0, 0, 6, 4},
                                   {-3, -3, 3, 0, 0, 6, 4},
                                   {3, 2, 1, 0, 0, 6, 4}},
                      .fits = [](Arguments in) {
                        return can_be_seen(
                            std::min({2 * in[2], in[5], in[6]}), {in[3], in[4], in[5], in[6]},
                            {in[0] - in[2], in[1] - in[2]}, {in[0] + in[2], in[1] + in[2]});
                      }};
  exercise.mistakes = {
      {"mistake.square", with_gaps("abs(a) <= r && abs(b) <= r"), {10, 8, 5, 0, 0, 6, 4}},
      {"mistake.touch", with_gaps("a * a + b * b < r * r"), {9, 8, 5, 0, 0, 6, 4}},
      {"mistake.touch", with_gaps("hypot(a, b) < r"), {9, 8, 5, 0, 0, 6, 4}},
      {"mistake.not_squared", with_gaps("a * a + b * b <= r"), {8, 2, 3, 0, 0, 6, 4}},
      {"mistake.added_gaps", with_gaps("abs(a) + abs(b) <= r"), {9, 7, 5, 0, 0, 6, 4}},
      {"mistake.centre_only",
       "cx >= x && cx <= x + w && cy >= y && cy <= y + h",
       {8, 2, 3, 0, 0, 6, 4}},
      {"mistake.box_centre", "hypot(cx - x - w / 2, cy - y - h / 2) <= r", {8, 2, 3, 0, 0, 6, 4}},
      {"mistake.corners_only",
       "hypot(min(abs(cx - x), abs(cx - x - w)), min(abs(cy - y), abs(cy - y - h))) <= r",
       {4, 5, 2, 0, 0, 8, 4}},
      {"mistake.centred_box",
       "hypot(cx - clamp(cx, x - w / 2, x + w / 2), cy - clamp(cy, y - h / 2, y + h / 2)) <= r",
       {8, 2, 3, 0, 0, 6, 4}},
  };
  return {exercise, [](Arguments in) {
            const Vec2 centre = {in[0], in[1]};
            const Vec2 reach = {in[2], in[2]};
            return stage_box(
                Exhibit::circle, {in[3], in[4], in[5], in[6]}, centre - reach, centre + reach,
                {{"orbit", 0}, {"circle_x", in[0]}, {"circle_y", in[1]}, {"radius", in[2]}});
          }};
}

course::Challenge sweep_time_challenge() {
  const formula::Range across = {-50, 640};
  const formula::Range down = {-50, 480};
  const formula::Exercise exercise{
      .ranges = {across, down, across, down, across, down, {1, 200}, {1, 200}},
      .cases = {{0, 5, 100, 5, 50, 0, 2, 10},
                {3, 2, 3, 2, 2, 0, 2, 4},
                {0, 2, 0, 2, 2, 0, 2, 4},
                {2, 6, 2, 9, 2, 0, 2, 4},
                {6, 0, 9, 0, 2, 0, 2, 4}},
      .boundary = awkward_move,
      .fair = fair_move,
      .mistakes = sweep_mistakes(),
      .reach = {anywhere, anywhere, anywhere, anywhere, anywhere, anywhere, any_size, any_size},
      .showing = {.examples = {{0, 1, 8, 3, 2, 0, 2, 4},
                               {0, 4, 8, 6, 2, 0, 2, 3},
                               {8, 1, 0, 3, 2, 0, 2, 4},
                               {2, -3, 4, 5, 0, 0, 6, 2},
                               {0, 2, 8, 2, 2, 0, 2, 4},
                               {3, 2, 7, 3, 2, 0, 3, 4}},
                  .fits =
                      [](Arguments in) {
                        const double move = std::hypot(in[2] - in[0], in[3] - in[1]);
                        return can_be_seen(std::min({move / 2, in[6], in[7]}),
                                           {in[4], in[5], in[6], in[7]}, {in[0], in[1]},
                                           {in[2], in[3]});
                      },
                  .visible_error = 0.1}};
  return {exercise, [](Arguments in) {
            return stage_box(
                Exhibit::sweep, {in[4], in[5], in[6], in[7]}, {in[0], in[1]}, {in[2], in[3]},
                {{"from_x", in[0]}, {"from_y", in[1]}, {"to_x", in[2]}, {"to_y", in[3]}});
          }};
}

}  // namespace shmup::tunnelling
