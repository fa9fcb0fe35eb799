// Chooses the two circles that the formula panel follows.
#include <cmath>

#include "chapters/02_zigzag/logic.h"
#include "chapters/04_circle_hits/logic.h"

namespace shmup::circle_hits {
namespace {

// The lone enemy swoops past the ship and back, in whole
// pixels so that the formula's numbers are easy to read.
Pair lone_pair(const Settings& settings, int ticks) {
  double x = settings.enemy_x;
  double y = settings.enemy_y;
  if (settings.drifting) {
    const double swing = std::cos(zigzag::radians(ticks));
    x -= std::round(160 * (1 - swing));
    y += std::round(30 * (1 - swing * swing));
  }
  const bool boss = settings.layout == Layout::boss;
  return {
      body_at(settings.ship_x, settings.ship_y, boss ? 48 : 72),
      body_at(x, y, boss ? 160 : 72)};
}

Pair nearest_pair(const State& state, const Settings& settings,
                  const Rules& rules) {
  Pair nearest = state.pair;
  double least = HUGE_VAL;
  const auto consider = [&](const Pair& pair) {
    const double gap =
        gap_between(our_circle(pair, settings, rules),
                    enemy_circle(pair, settings, rules));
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

}  // namespace

Circle our_circle(const Pair& pair, const Settings& settings,
                  const Rules& rules) {
  const double radius = pair.is_shot ? settings.shot_radius
                                     : settings.ship_radius;
  return circle_on(pair.ours, radius, rules);
}

Circle enemy_circle(const Pair& pair, const Settings& settings,
                    const Rules& rules) {
  return circle_on(pair.enemy, settings.enemy_radius, rules);
}

void choose_pair(State& state, const Settings& settings,
                 const Rules& rules) {
  if (settings.layout != Layout::game) {
    state.pair = lone_pair(settings, state.ticks);
  } else if (state.ship.alive &&
             state.ticks >= state.pair.held_until) {
    state.pair = nearest_pair(state, settings, rules);
  }
}

}  // namespace shmup::circle_hits
