#include "common/workbook/build/things.h"

#include <algorithm>
#include <limits>

#include "common/math/world.h"
#include "common/studio/code/build.h"

namespace shmup::workbook {
namespace {

using ShapeKind = studio::Shape::Kind;

constexpr std::size_t most_sights = 600;
constexpr std::size_t most_things = 20'000;
constexpr int longest_blink = 10;  // ticks
constexpr double shortest_beam = 150;
constexpr Rect watched_area = Rect{0, 0, world_width, world_height}.grown(150);

// Nothing for the background, a veil or a text.
std::optional<Sight> sight_of(const studio::Picture& picture, const studio::Shape& shape) {
  constexpr std::array looks = {"disc", "ring", "box", "frame", "triangle", "line"};
  const Rect bounds = picture.bounds_of(shape);
  Sight sight{.rgb = shape.rgb, .at = bounds.centre(), .size = std::max(bounds.w, bounds.h)};
  double width = std::min(bounds.w, bounds.h);
  if (shape.kind == ShapeKind::line) {
    sight.size = length_of(shape.b - shape.a);
    width = shape.size;
  }
  if (shape.kind == ShapeKind::text || width >= world_height) return std::nullopt;
  const bool is_bar = shape.kind == ShapeKind::line || shape.kind == ShapeKind::box || shape.kind == ShapeKind::frame;
  if (is_bar && sight.size >= shortest_beam) {
    sight.look = "beam";
    sight.boldness = (shape.kind == ShapeKind::frame ? 1.5 : width) * shape.alpha;
    // Its far end may lie anywhere beyond the world.
    sight.at = {std::clamp(sight.at.x, 0.0, world_width), std::clamp(sight.at.y, 0.0, world_height)};
  } else if (shape.kind == ShapeKind::sprite) {
    sight.look = "sprites::" + picture.build->sprites()[static_cast<std::size_t>(shape.item)].name;
  } else {
    sight.look = looks.at(static_cast<std::size_t>(shape.kind));
  }
  return sight;
}

// From left to right.
std::vector<Sight> sights_in(const studio::Picture& picture) {
  std::vector<Sight> sights;
  auto next_shift = picture.shifts.begin();
  Vec2 shift;
  for (std::size_t i = 0; i < picture.shapes.size() && sights.size() < most_sights; ++i) {
    if (next_shift != picture.shifts.end() && next_shift->first == i) shift = (next_shift++)->second;
    std::optional<Sight> sight = sight_of(picture, picture.shapes[i]);
    if (!sight || !watched_area.contains(sight->at - shift)) continue;
    sight->at = sight->at - shift;
    sight->shift = shift;
    sights.push_back(std::move(*sight));
  }
  std::stable_sort(sights.begin(), sights.end(), [](const Sight& a, const Sight& b) { return a.at.x < b.at.x; });
  return sights;
}

}  // namespace

Vec2 Thing::at(int tick) const {
  return path[static_cast<std::size_t>(std::clamp(tick, born, end()) - born)];
}

double Sightings::distance_to_ship(const Thing& thing, int tick) const {
  return ship ? length_of(thing.at(tick) - things[*ship].at(tick)) : std::numeric_limits<double>::infinity();
}

// The cost is how far a shape is from where the thing was heading, and how unlike it.
std::vector<Tracker::Match> Tracker::possible_matches(const std::vector<Sight>& sights) const {
  std::vector<Match> matches;
  for (const std::size_t index : live_) {
    const Thing& thing = seen_.things[index];
    const int gap = seen_.last_tick() - thing.end();
    const Vec2 heading_for = thing.path.back() + thing.velocity() * gap;
    const bool is_ship = index == seen_.ship;
    // A bounce misses by twice the speed. A new game may put the ship anywhere.
    const double near = gap > 1 ? 4 : thing.path.size() == 1 ? 40 : 16 + 2 * length_of(thing.velocity());
    const double reach = is_ship ? world_width : near;
    const auto from = std::partition_point(sights.begin(), sights.end(), [&](const Sight& sight) {
      return sight.at.x < heading_for.x - reach;
    });
    for (auto sight = from; sight != sights.end() && sight->at.x <= heading_for.x + reach; ++sight) {
      const double off = length_of(sight->at - heading_for);
      if (off > reach || sight->look != thing.last.look) continue;
      const double unlike = (sight->rgb != thing.last.rgb ? 8 : 0) + std::abs(sight->size - thing.last.size) / 2;
      if (off > near && unlike > 0) continue;
      matches.push_back({off + unlike + (gap > 1 ? 2 : 0), index, static_cast<std::size_t>(sight - sights.begin())});
    }
  }
  std::stable_sort(matches.begin(), matches.end(), [](const Match& a, const Match& b) { return a.cost < b.cost; });
  return matches;
}

void Tracker::extend(Thing& thing, const Sight& sight) const {
  for (int gap = seen_.last_tick() - thing.end(); gap > 0; --gap)
    thing.path.push_back(thing.path.back() + (sight.at - thing.path.back()) / gap);
  thing.last = sight;
  if (sight.boldness <= thing.boldest) return;
  thing.boldest = sight.boldness;
  thing.boldest_at = seen_.last_tick();
}

void Tracker::add_thing(const Sight& sight) {
  const int now = seen_.last_tick();
  if (known_ship_ && !seen_.ship && known_ship_->born == now && known_ship_->first.look == sight.look &&
      known_ship_->first.size == sight.size && length_of(known_ship_->first.at - sight.at) < 20)
    seen_.ship = seen_.things.size();
  live_.push_back(seen_.things.size());
  seen_.things.push_back({sight, sight, now, {sight.at}, now, sight.boldness});
}

void Tracker::see(const studio::Picture& picture, Input input, std::vector<sound::Cue> sounds) {
  const std::vector<Sight> sights = sights_in(picture);
  Sightings::Tick& tick = seen_.ticks.emplace_back(Sightings::Tick{.input = input, .sounds = std::move(sounds)});
  constexpr std::size_t most_texts = 20;
  for (const studio::Shape& shape : picture.shapes) {
    if (shape.kind == ShapeKind::text && tick.texts.size() < most_texts)
      tick.texts.push_back(picture.texts[static_cast<std::size_t>(shape.item)]);
  }

  const int now = seen_.last_tick();
  std::vector<bool> is_taken(sights.size());
  for (const Match& match : possible_matches(sights)) {
    if (is_taken[match.sight] || seen_.things[match.thing].end() == now) continue;
    is_taken[match.sight] = true;
    extend(seen_.things[match.thing], sights[match.sight]);
  }
  std::erase_if(live_, [&](std::size_t index) {
    return index != seen_.ship && now - seen_.things[index].end() > longest_blink;
  });
  for (std::size_t i = 0; i < sights.size(); ++i) {
    if (!is_taken[i] && seen_.things.size() < most_things) add_thing(sights[i]);
    if (sights[i].boldness > 0) tick.beams.push_back(sights[i]);
  }
  if (seen_.ship) tick.ship_shown_at = seen_.things[*seen_.ship].last.at + seen_.things[*seen_.ship].last.shift;
}

}  // namespace shmup::workbook
