#include "chapters/05_rectangle_hits/pairs.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shmup::rectangle_hits {
namespace {

constexpr int ticks_per_pair = 45;
constexpr double empty_share = 0.25;  // of the raider sprite's width and height

Pair judged(const Scene& scene, std::size_t row, std::size_t col, Rect a, Rect b) {
  return {row, col, a, b, scene.code.call<pair_hits>(Enemy{a}, Bullet{b})};
}

Pair closest_pair(const Scene& scene) {
  const State& state = scene.state;
  Pair closest{0, 0, state.enemies[0].box, state.bullets[0].box};
  double least = std::numeric_limits<double>::max();
  for (std::size_t row = 0; row < max_enemies; ++row) {
    const Enemy& enemy = state.enemies[row];
    for (std::size_t col = 0; col < max_bullets; ++col) {
      const Bullet& bullet = state.bullets[col];
      if (enemy.hits > 0 && enemy.since_hit == 0 && enemy.hit_by == bullet.box) {
        const Rect struck = {enemy.box.x, enemy.hit_y, enemy.box.w, enemy.box.h};
        return judged(scene, row, col, struck, bullet.box);
      }
      const Vec2 apart = enemy.box.centre() - bullet.box.centre();
      const double squared = apart.x * apart.x + apart.y * apart.y;
      if (enemy.life <= 0 || !bullet.flying || squared >= least) continue;
      least = squared;
      closest = {row, col, enemy.box, bullet.box};
    }
  }
  return judged(scene, closest.row, closest.col, closest.a, closest.b);
}

bool loop_ends(const Scene& scene) {
  if (!scene.code.has_versions()) return true;
  if (scene.stuck == scene.code) return false;
  const int faults = scene.code.faults();
  State state = scene.state;
  scene.code.call<test_all_pairs>(state, scene.settings);
  if (scene.code.faults() > faults) scene.stuck = scene.code;
  return scene.stuck != scene.code;
}

// Runs the real loop on a copy and listens in, so that the table shows what a bug does to it too.
Walk listen_in(const Scene& scene) {
  Walk walk;
  State state = scene.state;
  std::vector<State> states;
  const auto note_pair = [&](const cpp::Heard& call) {
    // A version may test a copy, which has no place in the table.
    if (call.objects[0] == nullptr || call.objects[1] == nullptr || states.size() == most_drawn)
      return;
    const auto& enemy = *static_cast<const Enemy*>(call.objects[0]);
    const auto& bullet = *static_cast<const Bullet*>(call.objects[1]);
    const auto row = static_cast<std::size_t>(&enemy - state.enemies.data());
    const auto col = static_cast<std::size_t>(&bullet - state.bullets.data());
    states.push_back(state);
    walk.pairs.push_back({row, col, enemy.box, bullet.box});
  };
  if (loop_ends(scene)) {
    scene.code.without_loops().listening_to<pair_hits>(note_pair).call<test_all_pairs>(
        state, scene.settings);
  }
  // Only now: to the stepper, a call made while listening would be the end of the loop.
  for (Pair& pair : walk.pairs) pair = judged(scene, pair.row, pair.col, pair.a, pair.b);

  const std::size_t count = walk.pairs.size();
  if (count == 0) return {.now = closest_pair(scene), .before = scene.state};
  walk.current = scene.settings.pair > 0
                     ? std::min(static_cast<std::size_t>(scene.settings.pair), count) - 1
                     : static_cast<std::size_t>(scene.state.ticks / ticks_per_pair) % count;
  walk.now = walk.pairs[walk.current];
  walk.before = states[walk.current];
  return walk;
}

}  // namespace

Walk walk_through(const Scene& scene) {
  return scene.together([&] { return listen_in(scene); });
}

int hits_so_far(const Walk& walk) {
  if (walk.pairs.empty()) return 0;
  int hits = 0;
  for (const Pair& pair : std::span(walk.pairs).first(walk.current + 1)) {
    if (pair.hit && pair.row == walk.now.row) ++hits;
  }
  return hits;
}

Pair watched_pair(const Scene& scene) {
  if (scene.settings.layout == Layout::boxes) {
    return judged(scene, 0, 0, scene.state.enemies[0].box, scene.state.bullets[0].box);
  }
  if (scene.settings.layout != Layout::pairs) return closest_pair(scene);
  return walk_through(scene).now;
}

std::array<bool, 4> lamps_of(const course::RunningCode& code, const Pair& pair) {
  const Rect a = pair.a;
  const Rect b = pair.b;
  return {code.call<one_lamp>(a.x, a.w, b.x), code.call<one_lamp>(a.y, a.h, b.y),
          code.call<one_lamp>(b.x, b.w, a.x), code.call<one_lamp>(b.y, b.h, a.y)};
}

Rect overlap_of(const course::RunningCode& code, const Pair& pair) {
  const Rect a = pair.a;
  const Rect b = pair.b;
  return {std::max(a.x, b.x), std::max(a.y, b.y), code.call<shadow_overlap>(a.x, a.w, b.x, b.w),
          code.call<shadow_overlap>(a.y, a.h, b.y, b.h)};
}

std::array<Rect, 4> empty_corners(Rect box) {
  const Vec2 size = box.size() * empty_share;
  const Vec2 last = box.bottom_right() - size;
  return {{{box.x, box.y, size.x, size.y},
           {last.x, box.y, size.x, size.y},
           {box.x, last.y, size.x, size.y},
           {last.x, last.y, size.x, size.y}}};
}

double distance_to_corner(const Pair& pair) {
  const Rect a = pair.a;
  const Rect b = pair.b;
  const auto off = [](double depth, double size) {
    return depth <= 0 ? 1 - depth : std::max(0.0, depth - size * empty_share);
  };
  return std::hypot(off(std::min(b.right() - a.x, a.right() - b.x), a.w),
                    off(std::min(b.bottom() - a.y, a.bottom() - b.y), a.h));
}

}  // namespace shmup::rectangle_hits
