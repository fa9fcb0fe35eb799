// How a learner's own rects_hit is judged, and how a counterexample is put on show.
#include <algorithm>

#include "chapters/05_rectangle_hits/chapter.h"

namespace shmup::rectangle_hits {
namespace {

// B lies against one of A's four sides, anywhere from corner to corner.
formula::Inputs touching_boxes(Random& random) {
  const auto halves = [&](int low, int high) { return random.whole(2 * low, 2 * high) / 2.0; };
  formula::Inputs in = {halves(0, 40), halves(0, 40), halves(1, 20), halves(1, 20), 0, 0,
                        halves(1, 20), halves(1, 20)};
  const std::size_t touching_axis = random.next() % 2;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double first = in[axis] - in[6 + axis];
    const double span = in[2 + axis] + in[6 + axis];
    const double share = axis == touching_axis ? random.whole(0, 1) : random.whole(0, 4) / 4.0;
    in[4 + axis] = first + span * share;
  }
  return in;
}

// Is some corner of box `p` inside box `q`? Both are "a" or "b".
std::string corner_inside(const std::string& p, const std::string& q, const std::string& less) {
  const auto an_end_inside = [&](const std::string& at, const std::string& size) {
    const auto inside = [&](const std::string& end) {
      return "(" + q + at + less + end + " && " + end + less + q + at + " + " + q + size + ")";
    };
    return "(" + inside(p + at) + " || " + inside(p + at + " + " + p + size) + ")";
  };
  return "(" + an_end_inside("x", "w") + " && " + an_end_inside("y", "h") + ")";
}

std::vector<formula::Mistake> known_mistakes(const formula::Inputs& cross) {
  const formula::Inputs up_left = {4, 3, 3, 3, 0, 0, 2, 2};
  const formula::Inputs below = {0, 0, 3, 2, 1, 3, 3, 2};
  const formula::Inputs poking = {2, 2, 4, 3, 0, 1, 3, 2};
  std::vector<formula::Mistake> mistakes = {
      {"mistake.two_lamps", "bx < ax + aw && by < ay + ah", up_left},
      {"mistake.two_lamps", "ax < bx + bw && ay < by + bh", {0, 0, 2, 2, 4, 3, 3, 3}},
      {"mistake.touching",
       "bx <= ax + aw && by <= ay + ah && ax <= bx + bw && ay <= by + bh",
       {0, 0, 3, 3, 3, 1, 3, 3}},
      {"mistake.one_axis", "bx < ax + aw && ax < bx + bw", below},
      {"mistake.one_axis", "by < ay + ah && ay < by + bh", {0, 0, 2, 3, 3, 1, 2, 3}},
      {"mistake.or", "bx < ax + aw || by < ay + ah || ax < bx + bw || ay < by + bh", below},
      {"mistake.or", "(bx < ax + aw && ax < bx + bw) || (by < ay + ah && ay < by + bh)", below},
      {"mistake.opposite", "bx >= ax + aw || by >= ay + ah || ax >= bx + bw || ay >= by + bh",
       poking},
      {"mistake.centres",
       "abs(ax - bx) < (aw + bw) / 2 && abs(ay - by) < (ah + bh) / 2",
       {0, 0, 6, 4, 4, 1, 1, 1}},
      {"mistake.one_point", "ax < bx && bx < ax + aw && ay < by && by < ay + ah", poking},
      {"mistake.one_point", "ax <= bx && bx < ax + aw && ay <= by && by < ay + ah", poking},
  };
  for (const char* less : {" < ", " <= "}) {
    const std::string b_in_a = corner_inside("b", "a", less);
    mistakes.push_back({"mistake.corners", b_in_a, cross});
    mistakes.push_back({"mistake.corners", b_in_a + " || " + corner_inside("a", "b", less), cross});
  }
  return mistakes;
}

Rect around_both(std::span<const double> in) {
  return Rect::between(
      {std::min(in[0], in[4]), std::min(in[1], in[5])},
      {std::max(in[0] + in[2], in[4] + in[6]), std::max(in[1] + in[3], in[5] + in[7])});
}

bool no_box_is_a_speck(std::span<const double> in) {
  const Rect both = around_both(in);
  return 8 * std::min({in[2], in[3], in[6], in[7]}) >= std::max(both.w, both.h);
}

// The camera is staged too, so that it keeps still while the boxes are dragged.
std::vector<sim::Assignment> stage_boxes(std::span<const double> in) {
  const Rect both = around_both(in);
  return {{"layout", static_cast<int>(Layout::boxes)},
          {"drifting", 0},
          {"ax", in[0]},
          {"ay", in[1]},
          {"aw", in[2]},
          {"ah", in[3]},
          {"bx", in[4]},
          {"by", in[5]},
          {"bw", in[6]},
          {"bh", in[7]},
          {"view_x", both.centre().x},
          {"view_y", both.centre().y},
          {"view_h", std::max({5.0, 1.8 * both.h, 1.2 * both.w})}};
}

}  // namespace

course::Challenge rects_hit_challenge() {
  const formula::Range place = {-50, 480};
  const formula::Range size = {1, 200};
  const formula::Range anywhere = {-2000, 1500};  // knockback can push an enemy far up
  const formula::Range any_size = {1, 300};
  const formula::Inputs cross = {0, 2, 6, 2, 2, 0, 2, 6};
  return {
      {.ranges = {place, place, size, size, place, place, size, size},
       .cases = {{0, 0, 10, 10, 10, 0, 10, 10},
                 {0, 0, 10, 10, 9.999, 0, 10, 10},
                 {0, 0, 10, 10, 2, 2, 1, 1},
                 {2, 2, 1, 1, 0, 0, 10, 10},
                 {0, 0, 10, 10, -30, -30, 10, 10},
                 {0, 0, 10, 10, 0, 0, 10, 10},
                 cross,
                 {2, 0, 2, 6, 0, 2, 6, 2}},
       .boundary = touching_boxes,
       .mistakes = known_mistakes(cross),
       .reach = {anywhere, anywhere, any_size, any_size, anywhere, anywhere, any_size, any_size},
       .showing = {.examples = {{0, 0, 4, 3, 3, 2, 3, 2},
                                {0, 0, 3, 2, 1, 3, 3, 2},
                                {0, 0, 2, 3, 3, 1, 2, 3},
                                {4, 0, 3, 3, 0, 1, 3, 2},
                                {0, 3, 3, 3, 1, 0, 3, 2},
                                {2, 2, 4, 3, 0, 1, 3, 2},
                                cross},
                   .fits = no_box_is_a_speck}},
      stage_boxes};
}

}  // namespace shmup::rectangle_hits
