#include "common/workbook/build/pilot.h"

#include <algorithm>

#include "common/math/world.h"

namespace shmup::workbook {
namespace {

constexpr double usual_ship_speed = 4;

std::vector<const Thing*> foes_in(const Tracker& tracker) {
  const Sightings& seen = tracker.sightings();
  std::vector<const Thing*> foes;
  for (const std::size_t index : tracker.live()) {
    const Thing& thing = seen.things[index];
    const bool is_scenery = thing.last.size < 6 || thing.is_beam() ||
                            (thing.last.size < 20 && length_of(thing.velocity()) < 0.2);
    if (thing.end() == seen.last_tick() && !is_scenery &&
        seen.distance_to_ship(thing, thing.born) > 100 &&
        Rect{0, 0, world_width + 20, world_height}.contains(thing.last.at))
      foes.push_back(&thing);
  }
  return foes;
}

// What moves comes first, because what stands still may be a heart that counts the lives.
const Thing* target_among(const std::vector<const Thing*>& foes, Vec2 ship, bool must_be_ahead) {
  const Thing* best = nullptr;
  double least = 0;
  for (const Thing* foe : foes) {
    if (must_be_ahead && foe->last.at.x < ship.x + 60) continue;
    const double cost = length_of(foe->last.at - ship) + (foe->last.size < 18 ? 600 : 0) +
                        (foe->first.at == foe->last.at ? 1200 : 0) +
                        (foe->first.at.x < world_width - 40 ? 300 : 0);
    if (best == nullptr || cost < least) std::tie(best, least) = std::pair(foe, cost);
  }
  return best;
}

// Quick taps, then long presses: a game with one shot may start it afresh at each press. The
// periods are prime, so that they meet every `tick() % n`.
bool fires_at(int tick) {
  return tick % 400 < 200 ? tick % 7 < 4 : tick % 67 < 64;
}

// How close things would come in the next half second or so, going that way.
double danger_of(int way, Vec2 ship, const std::vector<const Thing*>& foes) {
  double danger = 0;
  for (const Thing* foe : foes) {
    const double safe = 40 + foe->last.size / 2;
    double nearest = safe;
    for (int ahead = 3; ahead <= 39; ahead += 3) {
      const double y = std::clamp(ship.y + way * usual_ship_speed * std::min(ahead, 24), 20.0,
                                  world_height - 20);
      nearest =
          std::min(nearest, length_of(foe->last.at + foe->velocity() * ahead - Vec2{ship.x, y}));
    }
    danger += safe - nearest;
  }
  return danger;
}

}  // namespace

Input steer(Pilot pilot, const Tracker& tracker) {
  const Sightings& seen = tracker.sightings();
  const int tick = seen.last_tick();
  if (!seen.ship || tick < 2) return {};
  const Vec2 ship = seen.things[*seen.ship].last.at;
  const std::vector<const Thing*> foes = foes_in(tracker);
  const Thing* const target =
      pilot == Pilot::dodge ? nullptr : target_among(foes, ship, pilot == Pilot::hunt);
  const Vec2 aim = target != nullptr ? target->last.at : Vec2{ship.x, world_height / 2};
  // It never lets go, so that a ship which stands still is one that cannot move.
  if (pilot == Pilot::ram)
    return {.left = aim.x<ship.x - 8, .right = aim.x> ship.x + 8,
            .up = aim.y < ship.y,
            .down = aim.y >= ship.y};

  const auto cost = [&](int way) {
    return 20 * danger_of(way, ship, foes) + std::abs(aim.y - ship.y - way * usual_ship_speed);
  };
  const int way = std::min({0, -1, 1}, [&](int one, int other) { return cost(one) < cost(other); });
  return {.up = way<0, .down = way> 0, .fire = pilot == Pilot::hunt && fires_at(tick)};
}

}  // namespace shmup::workbook
