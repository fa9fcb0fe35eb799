#include "common/workbook/build/roles.h"

#include <algorithm>
#include <numeric>
#include <set>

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

bool keeps_near(const Thing& thing, const Thing& ship) {
  for (int tick = thing.born; tick <= thing.end(); ++tick) {
    if (length_of(thing.at(tick) - ship.at(tick)) > 150) return false;
  }
  return thing.path.size() >= 90 && length_of(first_velocity(thing)) > 0.5;
}

bool was_hit_by(const Thing& victim, const Thing& shot) {
  const int end = victim.end();
  const double speed = length_of(shot.at(end) - shot.at(end - 1));
  // One that has only just left the ship has no speed to show.
  if (speed < 0.2 && shot.born < end && shot.end() >= end) return false;
  const double reach = (victim.last.size + shot.last.size) / 2 + speed + 24;
  return length_of(shot.at(end + 1) - victim.last.at) <= reach;
}

// A shot may meet it just before it comes into view.
bool ended_on_its_way_in(const Thing& thing, const Sightings& seen) {
  return thing.end() < seen.last_tick() && thing.last.at.x >= world_width && thing.velocity().x < 0;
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
  std::stable_sort(by_end.begin(), by_end.end(), [&](std::size_t a, std::size_t b) {
    return seen.things[a].end() < seen.things[b].end();
  });
  const Thing* last_victim = nullptr;
  std::vector<std::size_t> shots;  // those in the air
  std::size_t next = 0;
  for (const std::size_t index : by_end) {
    const Thing& thing = seen.things[index];
    Role& role = roles.of_things[index];
    if (role.shot && role.vanished) roles.spent_ticks.push_back(thing.end() + 1);
    if (!(role.vanished || ended_on_its_way_in(thing, seen)) || !role.is_foe() || thing.is_beam() ||
        thing.path.size() < 5 || thing.first.size < least_body)
      continue;
    for (; next < seen.things.size() && seen.things[next].born <= thing.end() + 1; ++next) {
      if (roles.of_things[next].shot || roles.of_things[next].helper) shots.push_back(next);
    }
    std::erase_if(shots, [&](std::size_t shot) {
      return roles.of_things[shot].debris || seen.things[shot].end() < thing.end() - 1;
    });
    role.shot_down = std::any_of(shots.begin(), shots.end(), [&](std::size_t shot) {
      return was_hit_by(thing, seen.things[shot]);
    });
    if (!role.shot_down) continue;
    // An enemy may be several shapes.
    if (last_victim != nullptr && last_victim->end() == thing.end() &&
        length_of(last_victim->last.at - thing.last.at) <= 20)
      continue;
    if (last_victim == nullptr || last_victim->end() != thing.end())
      roles.kill_ticks.push_back(thing.end() + 1);
    last_victim = &thing;
    const auto [first, last] = born_between(seen, thing.end(), thing.end() + 3);
    for (std::size_t other = first; other < last; ++other) {
      if (length_of(seen.things[other].first.at - thing.last.at) > 50 ||
          roles.of_things[other].ship)
        continue;
      roles.of_things[other].debris = true;
      roles.of_things[other].shot = false;
    }
  }
}

void find_what_foes_carry(const Sightings& seen, Roles& roles) {
  struct Body {
    const Thing* thing;
    Vec2 at;
    double size;
  };
  std::vector<Body> bodies;  // those of the moment
  std::size_t next = 0;
  for (std::size_t index = 0; index < seen.things.size(); ++index) {
    const Thing& thing = seen.things[index];
    Role& role = roles.of_things[index];
    if (next == index) {
      std::erase_if(bodies, [&](const Body& body) { return body.thing->end() < thing.born; });
      for (Body& body : bodies) body.at = body.thing->at(thing.born);
    }
    for (; next < seen.things.size() && seen.things[next].born == thing.born; ++next) {
      const Thing& twin = seen.things[next];
      if (roles.of_things[next].is_foe() && !twin.is_beam())
        bodies.push_back({&twin, twin.first.at, twin.first.size});
    }
    for (const Body& body : bodies) {
      const bool is_larger = body.size > thing.first.size + 0.5;
      const double reach = is_larger ? std::min(body.size / 2 + 30, 90.0) : 12;
      if (std::abs(body.at.x - thing.first.at.x) > reach) continue;
      const double gap = length_of(body.at - thing.first.at);
      if (gap > reach) continue;
      // A boss may be waiting in the wings, where enemies set out.
      role.fired = role.fired || (body.thing->born < thing.born && body.at.x < world_width + 40);
      role.part =
          role.part || (body.thing->born == thing.born && is_larger && gap < body.size / 2 + 8);
    }
  }
}

void find_volleys(const Sightings& seen, Roles& roles) {
  for (std::size_t index = 0; index < seen.things.size(); ++index) {
    if (!roles.of_things[index].leads_volley) continue;
    const Thing& leader = seen.things[index];
    std::vector<std::size_t> members;
    std::set<long> headings;  // in whole degrees
    for (std::size_t other = index;
         other < seen.things.size() && seen.things[other].born == leader.born; ++other) {
      const Thing& thing = seen.things[other];
      const bool is_alike =
          thing.first.look == leader.first.look &&
          std::abs(thing.first.size - leader.first.size) <= 1 + leader.first.size / 12;
      const Role& role = roles.of_things[other];
      if (!role.leads_volley || role.debris != roles.of_things[index].debris ||
          !(is_alike || role.debris) ||
          length_of(thing.first.at - leader.first.at) > (role.debris ? 55 : 130) ||
          length_of(first_velocity(thing)) < 0.2)
        continue;
      members.push_back(other);
      const double heading = heading_of(first_velocity(thing));
      headings.insert(std::lround(heading + 360.25) % 360);
    }
    // Two of a random spray may go the same way.
    const std::size_t count = headings.size() >= 3 ? members.size() : headings.size();
    for (const std::size_t member : members) {
      roles.of_things[member].volley = static_cast<int>(count);
      roles.of_things[member].leads_volley = member == members.front();
    }
  }
}

}  // namespace

Roles roles_in(const Sightings& seen) {
  Roles roles;
  for (const Thing& thing : seen.things) {
    Role& role = roles.of_things.emplace_back();
    // One that wraps round is last seen a step from the edge.
    role.vanished =
        thing.end() < seen.last_tick() && whole_world.contains(thing.last.at + thing.velocity());
    if (!seen.ship) continue;
    const Thing& ship = seen.things[*seen.ship];
    role.ship = is_fixed_to_ship(thing, ship);
    role.helper = !role.ship && keeps_near(thing, ship);
    // A lone shot may wait on the ship from the start. A fast one is far off when it is first
    // drawn.
    const bool waited = length_of(first_velocity(thing)) == 0 && thing.last.at != thing.first.at;
    role.shot = !role.ship && !role.helper && (thing.born > ship.born || waited) &&
                seen.distance_to_ship(thing, thing.born) <=
                    beside_ship + length_of(first_velocity(thing)) / 2;
  }
  find_kills(seen, roles);
  find_what_foes_carry(seen, roles);
  find_volleys(seen, roles);
  return roles;
}

}  // namespace shmup::workbook
