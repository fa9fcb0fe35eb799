#include "common/workbook/build/roles.h"

#include <algorithm>
#include <numeric>

#include "common/math/world.h"
#include "common/workbook/build/paths.h"

namespace shmup::workbook {
namespace {

constexpr double beside_ship = 60;

// A cockpit, or a flame that shows while it moves. A shot that is stuck is neither.
bool is_fixed_to_ship(const Thing& thing, const Thing& ship) {
  const Vec2 offset = thing.first.at - ship.at(thing.born);
  if (length_of(offset) > beside_ship) return false;
  for (int tick = thing.born; tick <= thing.end(); ++tick) {
    if (length_of(thing.at(tick) - ship.at(tick) - offset) > 8) return false;
  }
  return thing.born <= ship.born || length_of(thing.last.at - thing.first.at) > 8;
}

bool was_hit_by(const Thing& victim, const Thing& shot) {
  const int end = victim.end();
  if (shot.born > end + 1 || shot.end() < end - 1 || length_of(shot.last.at - shot.first.at) < 1) return false;
  const double reach = (victim.last.size + shot.last.size) / 2 + length_of(shot.velocity()) + 24;
  return length_of(shot.at(end + 1) - victim.last.at) <= reach;
}

// Things are in the order of their births.
std::pair<std::size_t, std::size_t> born_between(const Sightings& seen, int first, int last) {
  const auto before = [&](int tick) {
    const auto found = std::partition_point(seen.things.begin(), seen.things.end(),
                                            [&](const Thing& thing) { return thing.born < tick; });
    return static_cast<std::size_t>(found - seen.things.begin());
  };
  return {before(first), before(last + 1)};
}

// In the order of their ends, so that debris is known as such before it goes too.
void find_kills(const Sightings& seen, Roles& roles) {
  std::vector<std::size_t> by_end(seen.things.size());
  std::iota(by_end.begin(), by_end.end(), 0);
  std::vector<std::size_t> shots = by_end;
  std::erase_if(shots, [&](std::size_t index) { return !roles.of_things[index].shot; });
  std::stable_sort(by_end.begin(), by_end.end(),
                   [&](std::size_t a, std::size_t b) { return seen.things[a].end() < seen.things[b].end(); });
  const Thing* last_victim = nullptr;
  for (const std::size_t index : by_end) {
    const Thing& thing = seen.things[index];
    Role& role = roles.of_things[index];
    role.shot_down = role.vanished && role.is_foe() && !thing.is_beam() && thing.path.size() >= 5 &&
                     std::any_of(shots.begin(), shots.end(), [&](std::size_t shot) {
                       return roles.of_things[shot].shot && was_hit_by(thing, seen.things[shot]);
                     });
    if (!role.shot_down) continue;
    // An enemy may be several shapes.
    if (last_victim == nullptr || last_victim->end() != thing.end() ||
        length_of(last_victim->last.at - thing.last.at) > 40)
      roles.kill_ticks.push_back(thing.end() + 1);
    last_victim = &thing;
    const auto [first, last] = born_between(seen, thing.end(), thing.end() + 3);
    for (std::size_t other = first; other < last; ++other) {
      if (length_of(seen.things[other].first.at - thing.last.at) > 50 || roles.of_things[other].ship) continue;
      roles.of_things[other].debris = true;
      roles.of_things[other].shot = false;
    }
  }
}

void find_volleys(const Sightings& seen, Roles& roles) {
  for (std::size_t index = 0; index < seen.things.size(); ++index) {
    if (!roles.of_things[index].leads_volley) continue;
    const Thing& leader = seen.things[index];
    std::vector<std::size_t> members;
    std::vector<double> headings;
    for (std::size_t other = index; other < born_between(seen, leader.born, leader.born).second; ++other) {
      const Thing& thing = seen.things[other];
      if (length_of(thing.first.at - leader.first.at) > 80 || length_of(first_velocity(thing)) < 0.2 ||
          !roles.of_things[other].leads_volley)
        continue;
      members.push_back(other);
      const double heading = heading_of(first_velocity(thing));
      if (std::none_of(headings.begin(), headings.end(),
                       [&](double known) { return std::abs(turn_between(known, heading)) < 1; }))
        headings.push_back(heading);
    }
    for (const std::size_t member : members) {
      roles.of_things[member].volley = static_cast<int>(headings.size());
      roles.of_things[member].leads_volley = member == members.front();
    }
  }
}

}  // namespace

Roles roles_in(const Sightings& seen) {
  Roles roles;
  for (const Thing& thing : seen.things) {
    Role& role = roles.of_things.emplace_back();
    role.vanished = thing.end() < seen.last_tick() && Rect{0, 0, world_width, world_height}.contains(thing.last.at);
    if (!seen.ship) continue;
    const Thing& ship = seen.things[*seen.ship];
    role.ship = is_fixed_to_ship(thing, ship);
    role.shot = !role.ship && thing.born > ship.born && seen.distance_to_ship(thing, thing.born) <= beside_ship;
  }
  find_kills(seen, roles);
  find_volleys(seen, roles);
  return roles;
}

}  // namespace shmup::workbook
