// Which enemy and bullet the formula panel is about, and what the test makes of them.
#pragma once

#include <vector>

#include "chapters/05_rectangle_hits/chapter.h"

namespace shmup::rectangle_hits {

struct Pair {
  std::size_t row = 0;  // the enemy's slot
  std::size_t col = 0;  // the bullet's slot
  Rect a;
  Rect b;
  bool hit = false;  // by the code that runs, which may be a bug's or the learner's
};

// The tests that the double loop makes in one tick, in order.
struct Walk {
  std::vector<Pair> pairs;  // a version of the loop may make none
  std::size_t current = 0;
  Pair now;
  State before;  // as the loop finds things when it comes to the current pair
};

Walk walk_through(const Scene& scene);
// The hits on the current pair's enemy, up to and including that pair.
int hits_so_far(const Walk& walk);
// The walk's current pair; in a moving game, one that has just hit or else the closest.
Pair watched_pair(const Scene& scene);

std::array<bool, 4> lamps_of(const course::RunningCode& code, const Pair& pair);
// What the shadows share on each axis. A negative size is a gap.
Rect overlap_of(const course::RunningCode& code, const Pair& pair);
// The top-left, top-right, bottom-left and bottom-right parts that the enemy's picture leaves bare.
std::array<Rect, 4> empty_corners(Rect box);
// How far B must move to overlap A in an empty corner and nowhere else.
double distance_to_corner(const Pair& pair);

}  // namespace shmup::rectangle_hits
