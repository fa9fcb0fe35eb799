#include "common/workbook/build/things.h"

#include <algorithm>
#include <limits>
#include <set>

#include "common/math/world.h"
#include "common/studio/code/build.h"

namespace shmup::workbook {
namespace {

using ShapeKind = studio::Shape::Kind;

constexpr std::size_t most_sights = 600;
constexpr std::size_t most_things = 10'000;
constexpr int longest_blink = 16;  // ticks
constexpr double shortest_beam = 150;
constexpr double first_step_cost = 8;
constexpr Rect watched_area = whole_world.grown(150);

// Nothing for the background, a veil, a text, or what has faded or shrunk away.
std::optional<Sight> sight_of(const studio::Picture& picture, const studio::Shape& shape) {
  constexpr std::array looks = {"disc", "ring", "box", "frame", "triangle", "line"};
  const Rect bounds = picture.bounds_of(shape);
  Sight sight{.rgb = shape.rgb, .at = bounds.centre(), .size = std::max(bounds.w, bounds.h)};
  double width = std::min(bounds.w, bounds.h);
  if (shape.kind == ShapeKind::line) {
    sight.size = length_of(shape.b - shape.a);
    width = shape.size;
  }
  if (shape.kind == ShapeKind::text || width >= world_height || shape.alpha < 0.02 ||
      sight.size < 0.2)
    return std::nullopt;
  const bool is_bar = shape.kind == ShapeKind::line || shape.kind == ShapeKind::box ||
                      shape.kind == ShapeKind::frame;
  if (is_bar && sight.size >= shortest_beam) {
    sight.look = "beam";
    sight.boldness = (shape.kind == ShapeKind::frame ? 1.5 : width) * shape.alpha;
    sight.along = shape.kind == ShapeKind::line ? (shape.b - shape.a) / sight.size
                  : bounds.w > bounds.h         ? Vec2{1, 0}
                                                : Vec2{0, 1};
    // Its ends may lie anywhere, so it is where it comes nearest to the world's middle.
    const Vec2 to_middle = Vec2{world_width, world_height} / 2 - sight.at;
    const double shadow = to_middle.x * sight.along.x + to_middle.y * sight.along.y;
    sight.at = sight.at + sight.along * std::clamp(shadow, -sight.size / 2, sight.size / 2);
  } else if (shape.kind == ShapeKind::sprite) {
    sight.look = "sprites::" + picture.build->sprites()[static_cast<std::size_t>(shape.item)].name;
  } else {
    sight.look = looks.at(static_cast<std::size_t>(shape.kind));
  }
  return sight;
}

}  // namespace

Vec2 Thing::at(int tick) const {
  return path[static_cast<std::size_t>(std::clamp(tick, born, end()) - born)];
}

double Sightings::distance_to_ship(const Thing& thing, int tick) const {
  return ship ? length_of(thing.at(tick) - things[*ship].at(tick))
              : std::numeric_limits<double>::infinity();
}

// Specks that are strewn about from the start are a sky, in which shots and sparks would get lost.
void Tracker::note_stars(const studio::Picture& picture) {
  constexpr std::size_t fewest_stars = 20;
  std::set<std::pair<int, int>> places;
  is_star_.clear();
  for (const studio::Shape& shape : picture.shapes) {
    const Rect bounds = picture.bounds_of(shape);
    is_star_.push_back(std::max(bounds.w, bounds.h) <= least_body);
    if (is_star_.back() && watched_area.contains(shape.a))
      places.emplace(static_cast<int>(shape.a.x / 40), static_cast<int>(shape.a.y / 40));
  }
  if (places.size() < fewest_stars) is_star_.clear();
  // What is drawn after the sky's last unbroken stretch moves up and down the order.
  const auto sky = std::search_n(is_star_.rbegin(), is_star_.rend(), fewest_stars, true);
  if (sky != is_star_.rend()) is_star_.erase(sky.base(), is_star_.end());
}

// In the order of drawing. Of too many, the largest.
std::vector<Sight> Tracker::sights_in(const studio::Picture& picture) const {
  std::vector<Sight> sights;
  auto next_shift = picture.shifts.begin();
  Vec2 shift;
  for (std::size_t i = 0; i < picture.shapes.size(); ++i) {
    if (next_shift != picture.shifts.end() && next_shift->first == i)
      shift = (next_shift++)->second;
    std::optional<Sight> sight = sight_of(picture, picture.shapes[i]);
    if (!sight || !watched_area.contains(sight->at - shift)) continue;
    if (i < is_star_.size() && is_star_[i] && sight->size <= least_body) continue;
    sight->at = sight->at - shift;
    sight->shift = shift;
    sight->order = i;
    sights.push_back(std::move(*sight));
  }
  if (sights.size() <= most_sights) return sights;
  // Whole px, because rounding makes equal sizes differ from place to place.
  const auto rank = [](const Sight& sight) {
    return std::pair(-std::floor(sight.size + 0.01), sight.order);
  };
  std::nth_element(sights.begin(), sights.begin() + most_sights, sights.end(),
                   [&](const Sight& a, const Sight& b) { return rank(a) < rank(b); });
  sights.resize(most_sights);
  std::sort(sights.begin(), sights.end(),
            [](const Sight& a, const Sight& b) { return a.order < b.order; });
  return sights;
}

// The cost is how far a shape is from where the thing was heading, and how unlike it. What is new
// has no heading, and in a stream or a burst the nearest shape is the wrong one: there the order of
// drawing decides.
void Tracker::follow(std::size_t index, double most_cost, const std::vector<Sight>& sights,
                     std::vector<bool>& is_taken) {
  Thing& thing = seen_.things[index];
  const int gap = seen_.last_tick() - thing.end();
  if (gap == 0) return;
  const Vec2 heading_for = thing.path.back() + thing.velocity() * gap;
  const bool is_ship = index == seen_.ship;
  const bool is_first_step = gap == 1 && thing.path.size() == 1;
  // A bounce misses by twice the speed. A new game may put the ship anywhere.
  const double near = gap > 1         ? 4
                      : is_first_step ? 64
                                      : 16 + 2 * std::min(length_of(thing.velocity()), 30.0);
  const double reach = is_ship ? world_width : near;
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < sights.size(); ++i) {
    const Sight& sight = sights[i];
    if (std::abs(sight.at.x - heading_for.x) > reach || is_taken[i]) continue;
    const double off = length_of(sight.at - heading_for);
    const bool is_recoloured = sight.rgb != thing.last.rgb;
    const double growth = std::floor(std::abs(sight.size - thing.last.size) + 0.01);
    // An enemy must not live on as one of its own sparks.
    if (sight.boldness == 0 && growth > (is_recoloured ? 1 + sight.size / 10 : 4 + sight.size / 3))
      continue;
    const double unlike = (is_recoloured ? 8 : 0) + growth / 2;
    const double miss =
        is_first_step && thing.born > 0 && !is_ship ? first_step_cost + (off > 24 ? 4 : 0) : off;
    const double cost = miss + unlike + (gap > 1 ? 2 : 0);
    if (cost >= most_cost || off > reach || (off > (is_first_step ? 24 : near) && unlike > 0) ||
        sight.look != thing.last.look)
      continue;
    best = i;
    most_cost = cost;
  }
  if (!best) return;
  is_taken[*best] = true;
  extend(thing, sights[*best]);
}

void Tracker::extend(Thing& thing, const Sight& sight) const {
  // What blinks has gone on meanwhile. A ship that was away for longer has not.
  for (int gap = seen_.last_tick() - thing.end(); gap > 0; --gap) {
    const Vec2 step = gap > longest_blink ? Vec2{} : (sight.at - thing.path.back()) / gap;
    thing.path.push_back(thing.path.back() + step);
  }
  thing.last = sight;
  if (sight.boldness <= thing.boldest) return;
  thing.boldest = sight.boldness;
  thing.boldest_along = sight.along;
  thing.boldest_at = seen_.last_tick();
}

void Tracker::add_thing(const Sight& sight) {
  const int now = seen_.last_tick();
  if (known_ship_ && !seen_.ship && known_ship_->born == now &&
      known_ship_->first.look == sight.look && known_ship_->first.rgb == sight.rgb &&
      std::abs(known_ship_->first.size - sight.size) < 1 &&
      length_of(known_ship_->first.at - sight.at) < 10 + 10 * now)
    seen_.ship = seen_.things.size();
  // Specks must leave room for what matters more.
  else if (seen_.things.size() >= (sight.size < least_body ? most_things / 2 : most_things))
    return;
  live_.push_back(seen_.things.size());
  seen_.things.push_back({sight, sight, now, {sight.at}, now, sight.boldness, sight.along});
}

void Tracker::see(const studio::Picture& picture, Input input, std::vector<sound::Cue> sounds) {
  if (seen_.ticks.size() < 2) note_stars(picture);
  const std::vector<Sight> sights = sights_in(picture);
  Sightings::Tick& tick =
      seen_.ticks.emplace_back(Sightings::Tick{.input = input, .sounds = std::move(sounds)});
  constexpr std::size_t most_texts = 20;
  constexpr std::size_t longest_text = 100;
  for (const studio::Shape& shape : picture.shapes) {
    if (shape.kind == ShapeKind::text && tick.texts.size() < most_texts)
      tick.texts.push_back(
          picture.texts[static_cast<std::size_t>(shape.item)].substr(0, longest_text));
  }

  const int now = seen_.last_tick();
  std::vector<bool> is_taken(sights.size());
  // The surest matches first.
  for (const double most_cost : {0.1, 1.5, 4.5, first_step_cost + 0.1, 16.5, 2 * world_width}) {
    for (const std::size_t index : live_) follow(index, most_cost, sights, is_taken);
  }
  const bool is_crowded = live_.size() > 2 * most_sights;
  std::erase_if(live_, [&](std::size_t index) {
    const Thing& thing = seen_.things[index];
    // A crowd leaves no time to wait for each one that is missing.
    return index != seen_.ship && now - thing.end() > (is_crowded ? 0 : longest_blink);
  });
  for (std::size_t i = 0; i < sights.size(); ++i) {
    if (!is_taken[i]) add_thing(sights[i]);
    if (sights[i].boldness > 0) tick.beams.push_back(sights[i]);
  }
  if (seen_.ship) tick.ship_shift = seen_.things[*seen_.ship].last.shift;
}

}  // namespace shmup::workbook
