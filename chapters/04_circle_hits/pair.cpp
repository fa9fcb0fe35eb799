// Chooses the two circles that the formula panel follows.
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "chapters/02_zigzag/logic.h"
#include "chapters/04_circle_hits/chapter.h"
#include "common/math/world.h"

namespace shmup::circle_hits {
namespace {

constexpr int ticks_on_show = 15;

// The lone enemy swoops past the ship and back, in whole
// pixels so that the formula's numbers are easy to read.
Pair lone_pair(const Scene& scene) {
  const Staging& settings = scene.settings;
  double x = settings.enemy_x;
  double y = settings.enemy_y;
  if (settings.drifting) {
    const double swing = std::cos(zigzag::radians(scene.state.ticks));
    x -= std::round(160 * (1 - swing));
    y += std::round(30 * (1 - swing * swing));
  }
  const bool boss = settings.layout == Layout::boss;
  return {scene.code.call<body_at>(settings.ship_x, settings.ship_y, boss ? 48 : 72),
          scene.code.call<body_at>(x, y, boss ? 160 : 72)};
}

Pair nearest_pair(const Scene& scene) {
  const State& state = scene.state;
  Pair nearest = scene.pair;
  double least = HUGE_VAL;
  const auto consider = [&](const Pair& pair) {
    const double gap =
        scene.code.call<gap_between>(our_circle(scene, pair), enemy_circle(scene, pair));
    if (gap >= least) return;
    least = gap;
    nearest = pair;
  };
  for (const Enemy& enemy : state.enemies) {
    if (!enemy.body.alive) continue;
    consider({state.ship, enemy.body});
    for (const Body& shot : state.shots) {
      if (shot.alive) consider({shot, enemy.body, true});
    }
  }
  return nearest;
}

// The shots that flew on this tick, and were stopped by an enemy.
std::vector<Body> spent_shots(const State& before, const State& after) {
  std::vector<Body> spent;
  bool has_fired = after.next_shot_at != before.next_shot_at;
  for (std::size_t i = 0; i < after.shots.size(); ++i) {
    const Body& shot = after.shots[i];
    const bool flew =
        before.shots[i].alive ? shot.left < world_width : std::exchange(has_fired, false);
    if (flew && !shot.alive) spent.push_back(shot);
  }
  return spent;
}

// What has just exploded stays on show, with what it touched.
void follow_hits(Scene& scene, std::vector<Body> spent) {
  const State& state = scene.state;
  const auto follows = [&](const Pair& pair) {
    const bool touched =
        scene.code.call<touches>(our_circle(scene, pair), enemy_circle(scene, pair));
    if (touched) scene.pair = pair;
    return touched;
  };
  for (const Enemy& enemy : state.enemies) {
    if (enemy.body.exploded_at == state.ticks) {
      const auto shot = std::find_if(spent.begin(), spent.end(), [&](const Body& candidate) {
        return follows({candidate, enemy.body, true, state.ticks + ticks_on_show});
      });
      if (shot != spent.end()) spent.erase(shot);
    }
    if (state.ship.exploded_at == state.ticks && enemy.body.alive &&
        follows({state.ship, enemy.body}))
      return;
  }
}

}  // namespace

Circle our_circle(const Scene& scene, const Pair& pair) {
  const double radius = pair.is_shot ? scene.settings.shot_radius : scene.settings.ship_radius;
  return scene.code.call<circle_on>(pair.ours, radius);
}

Circle enemy_circle(const Scene& scene, const Pair& pair) {
  return scene.code.call<circle_on>(pair.enemy, scene.settings.enemy_radius);
}

void choose_pair(Scene& scene) {
  if (scene.settings.layout != Layout::game) {
    scene.pair = lone_pair(scene);
  } else if (scene.state.ship.alive && scene.state.ticks >= scene.pair.held_until) {
    scene.pair = nearest_pair(scene);
  }
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  scene.pair = {};
  choose_pair(scene);
}

void tick(Scene& scene, Input input) {
  State& state = scene.state;
  if (scene.settings.layout == Layout::game) {
    // A new run starts from the usual place, wherever the ship was last dragged.
    Staging settings = scene.settings;
    settings.ship_x = Settings().ship_x;
    settings.ship_y = Settings().ship_y;
    const State before = state;
    scene.code.call<update>(state, settings, input);
    scene.has_fired = state.next_shot_at > before.next_shot_at;
    if (state.ticks == 0) scene.pair = {};
    follow_hits(scene, spent_shots(before, state));
  } else {
    state.ticks += 1;
  }
  choose_pair(scene);
}

}  // namespace shmup::circle_hits
