#include "tests/bench/pairs.h"

#include <box2d/b2_dynamic_tree.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <limits>
#include <utility>
#include <vector>

#include "chapters/11_many_bullets/logic.h"
#include "common/math/random.h"

namespace shmup::bench {
namespace {

using many_bullets::Circle;
using many_bullets::Found;

constexpr double circle_radius = 3;
constexpr double area_per_circle = 400;
constexpr double top_speed = 2;  // px a tick, on each axis
constexpr double grid_cell_size = 8;
constexpr int ticks_a_round = 4;

many_bullets::State moving_circles(int count) {
  const double side = std::sqrt(count * area_per_circle);
  many_bullets::State state{.field = {side, side}};
  Random random{11};
  for (int i = 0; i < count; ++i) {
    state.bullets.push_back({random.real(0, side), random.real(0, side), circle_radius});
    state.drifts.push_back({random.real(-1, 1), random.real(-1, 1)});
  }
  return state;
}

// The tree lives from tick to tick, with one proxy a circle. MoveProxy is told each displacement,
// so that it can stretch the proxy's box ahead and leave most proxies in place. Each circle then
// makes one query with its tight box, and tests the later circles that come back.
class TreeSearch {
 public:
  explicit TreeSearch(const std::vector<Circle>& circles) : before_(circles) {
    proxies_.reserve(circles.size());
    // A proxy's user data points at its own entry, whose position is the circle's number.
    for (const Circle& circle : circles) {
      int32& proxy = proxies_.emplace_back();
      proxy = tree_.CreateProxy(box_of(circle), &proxy);
    }
  }

  void move(const std::vector<Circle>& circles) {
    for (std::size_t i = 0; i < circles.size(); ++i) {
      tree_.MoveProxy(proxies_[i], box_of(circles[i]),
                      metres(circles[i].x - before_[i].x, circles[i].y - before_[i].y));
      before_[i] = circles[i];
    }
  }

  const Found& find() {
    found_.pairs.clear();
    for (asking_ = 0; asking_ < before_.size(); ++asking_) {
      tree_.Query(this, box_of(before_[asking_]));
    }
    return found_;
  }

  // Box2D calls this by name.
  bool QueryCallback(int32 proxy) {
    const auto other =
        static_cast<unsigned>(static_cast<int32*>(tree_.GetUserData(proxy)) - proxies_.data());
    if (other > asking_ && many_bullets::touching(before_[asking_], before_[other])) {
      found_.pairs.push_back({asking_, other});
    }
    return true;
  }

 private:
  // Box2D pads every box by 0.1 m. Of 1, 30, 60, 100 and 160 px a metre, 30 suits this work best.
  static b2Vec2 metres(double x, double y) {
    constexpr double px_per_metre = 30;
    return {static_cast<float>(x / px_per_metre), static_cast<float>(y / px_per_metre)};
  }

  static b2AABB box_of(const Circle& circle) {
    const double reach = circle.r + 0.01;  // so that rounding to float loses no pair
    return {metres(circle.x - reach, circle.y - reach), metres(circle.x + reach, circle.y + reach)};
  }

  b2DynamicTree tree_;
  std::vector<int32> proxies_;
  std::vector<Circle> before_;
  unsigned asking_ = 0;
  Found found_;
};

// Keeps the least time on this thread's own clock, which other programs disturb least.
template <class Work>
void keep_best_ms(double& best, const Work& work) {
  const auto thread_ms = [] {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
  };
  const double begin = thread_ms();
  work();
  best = std::min(best, thread_ms() - begin);
}

std::vector<std::pair<unsigned, unsigned>> sorted_pairs(const Found& found) {
  std::vector<std::pair<unsigned, unsigned>> pairs;
  pairs.reserve(found.pairs.size());
  for (const auto [a, b] : found.pairs) pairs.emplace_back(std::min(a, b), std::max(a, b));
  std::sort(pairs.begin(), pairs.end());
  return pairs;
}

struct PairRace {
  int circles = 0;
  std::size_t pairs = 0;
  bool identical = true;
  double loop_ms = std::numeric_limits<double>::infinity();
  double tree_ms = loop_ms;
  double grid_ms = loop_ms;
};

// A time covers one tick's upkeep of the structure and its search, but not moving the circles.
PairRace run_pair_race(int count, int rounds, int loop_rounds) {
  const many_bullets::Settings settings{.speed = top_speed};
  many_bullets::State state = moving_circles(count);
  TreeSearch tree(state.bullets);
  many_bullets::Grid grid;
  many_bullets::cover(grid, state.field.x, state.field.y, grid_cell_size);
  Found by_grid;
  Found by_loop;
  PairRace race{.circles = count};

  // New proxies all outgrow their boxes on the same tick; these ticks spread that out.
  for (int tick = 0; tick < 30; ++tick) {
    many_bullets::update(state, settings, {});
    tree.move(state.bullets);
  }
  for (int round = 0; round < rounds; ++round) {
    // Each plays the same few ticks in a row, so neither is timed only on caches the other emptied.
    many_bullets::State replayed = state;
    const Found* by_tree = nullptr;
    for (int tick = 0; tick < ticks_a_round; ++tick) {
      many_bullets::update(state, settings, {});
      keep_best_ms(race.tree_ms, [&] {
        tree.move(state.bullets);
        by_tree = &tree.find();
      });
    }
    for (int tick = 0; tick < ticks_a_round; ++tick) {
      many_bullets::update(replayed, settings, {});
      keep_best_ms(race.grid_ms, [&] {
        many_bullets::sort_into_cells(grid, replayed.bullets);
        many_bullets::grid_pairs(grid, by_grid);
      });
    }
    const auto pairs = sorted_pairs(by_grid);
    race.pairs = pairs.size();
    race.identical = race.identical && !pairs.empty() && pairs == sorted_pairs(*by_tree);
    if (round < rounds - loop_rounds) continue;
    keep_best_ms(race.loop_ms, [&] { many_bullets::all_pairs(state.bullets, by_loop); });
    race.identical = race.identical && pairs == sorted_pairs(by_loop);
  }
  return race;
}

bool report_pair_ratio(const char* name, double ratio, bool at_least, double target) {
  const bool met = at_least ? ratio >= target : ratio <= target;
  std::printf("  %-34s %7.1fx   %-8s %3.0fx   %s\n", name, ratio, at_least ? "at least" : "at most",
              target, met ? "met" : "MISSED");
  return met;
}

}  // namespace

bool report_pairs() {
  const PairRace few = run_pair_race(10000, 15, 3);
  const PairRace many = run_pair_race(100000, 6, 1);
  std::printf("Every touching pair among moving circles, ms a tick\n");
  std::printf("  %8s %12s %11s %8s %7s\n", "circles", "double loop", "Box2D tree", "grid", "pairs");
  for (const PairRace& race : {few, many}) {
    std::printf("  %8d %12.1f %11.1f %8.3f %7zu   %s\n", race.circles, race.loop_ms, race.tree_ms,
                race.grid_ms, race.pairs, race.identical ? "identical" : "DIFFERENT");
  }
  bool met = few.identical && many.identical;
  met &= report_pair_ratio("tree / grid at 10,000", few.tree_ms / few.grid_ms, true, 30);
  met &= report_pair_ratio("tree / grid at 100,000", many.tree_ms / many.grid_ms, true, 100);
  met &=
      report_pair_ratio("grid at 100,000 / grid at 10,000", many.grid_ms / few.grid_ms, false, 15);
  return met;
}

}  // namespace shmup::bench
