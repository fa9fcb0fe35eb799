#include "common/workbook/build/facts.h"

#include <algorithm>
#include <set>

#include "common/math/world.h"
#include "common/text/text.h"
#include "common/workbook/build/paths.h"
#include "common/workbook/build/roles.h"

namespace shmup::workbook {
namespace {

constexpr const char* digits = "0123456789";

template <class Number>
std::pair<const std::string, double> fact(const char* name, Number value) {
  return {name, static_cast<double>(value)};
}

const Sightings::Tick& tick_of(const Sightings& seen, int tick) {
  return seen.ticks[static_cast<std::size_t>(tick)];
}

int ticks_of_warning(const Sightings& seen, const Thing& beam) {
  constexpr int longest_warning = 180;
  const Vec2 place = beam.at(beam.boldest_at);
  int count = 0;
  int since_one = 0;
  // A warning may blink, and a beam may take a moment to swell.
  for (int tick = beam.boldest_at - 1; tick >= 0 && since_one < 20 && count < longest_warning; --tick) {
    double boldest = 0;
    for (const Sight& other : tick_of(seen, tick).beams) {
      if (length_of(other.at - place) < 60) boldest = std::max(boldest, other.boldness);
    }
    const bool warns = boldest > 0 && boldest < beam.boldest / 2;
    count += warns ? 1 : 0;
    since_one = warns ? 0 : since_one + 1;
  }
  return count;
}

Facts facts_of_thing(const Sightings& seen, const Thing& thing, const Role& role) {
  const Turning turning = turning_of(thing);
  return {fact("ship", role.ship),
          fact("shot", role.shot),
          fact("shot_down", role.shot_down),
          fact("debris", role.debris),
          fact("vanished", role.vanished),
          fact("born", thing.born),
          fact("life", thing.path.size()),
          fact("x", thing.first.at.x),
          fact("y", thing.first.at.y),
          fact("dx", thing.last.at.x - thing.first.at.x),
          fact("dy", thing.last.at.y - thing.first.at.y),
          fact("moved", length_of_path(thing)),
          fact("speed", length_of(first_velocity(thing))),
          fact("end_speed", length_of(last_velocity(thing))),
          fact("size", thing.first.size),
          fact("swings", swings_of(thing)),
          fact("turned", turning.degrees),
          fact("wiggles", turning.wiggles),
          fact("bounces", bounces_of(thing)),
          fact("orbited", seen.ship ? degrees_round(thing, seen.things[*seen.ship]) : 0),
          fact("volley", role.volley),
          fact("warned", thing.is_beam() ? ticks_of_warning(seen, thing) : 0)};
}

std::string without_digits(std::string text) {
  std::erase_if(text, [](char sign) { return (sign >= '0' && sign <= '9') || sign == '.' || sign == ' '; });
  return text;
}

std::vector<double> numbers_in(const std::string& text) {
  std::vector<double> numbers;
  for (std::size_t at = text.find_first_of(digits); at != std::string::npos;) {
    const std::size_t end = text.find_first_not_of(digits, at);
    numbers.push_back(parse_number(text.substr(at, end - at)).value_or(0));
    at = text.find_first_of(digits, end);
  }
  return numbers;
}

bool has_risen(const std::vector<std::string>& before, const std::vector<std::string>& now) {
  for (std::size_t i = 0; i < std::min(before.size(), now.size()); ++i) {
    if (before[i] != now[i] && without_digits(before[i]) == without_digits(now[i]) &&
        numbers_in(before[i]) < numbers_in(now[i]))
      return true;
  }
  return false;
}

Facts facts_of_texts(const Sightings& seen, const std::vector<int>& kill_ticks) {
  std::vector<int> rises;
  std::set<std::string> first_words = {""};
  int new_words = 0;
  for (int tick = 0; tick <= seen.last_tick(); ++tick) {
    const std::vector<std::string>& texts = tick_of(seen, tick).texts;
    if (tick > 0 && has_risen(tick_of(seen, tick - 1).texts, texts)) rises.push_back(tick);
    for (const std::string& text : texts) {
      if (first_words.insert(without_digits(text)).second && tick > 1 && new_words == 0) new_words = tick;
    }
  }
  const auto scored = std::count_if(kill_ticks.begin(), kill_ticks.end(), [&](int kill) {
    return std::any_of(rises.begin(), rises.end(), [&](int rise) { return std::abs(rise - kill) <= 2; });
  });
  return {fact("kills", kill_ticks.size()), fact("scored", scored), fact("rises", rises.size()),
          fact("new_words", new_words)};
}

bool jerks_at(const Sightings& seen, int tick) {
  const auto step = [&](int at) { return tick_of(seen, at).ship_shown_at - tick_of(seen, at - 1).ship_shown_at; };
  const Input now = tick_of(seen, tick).input;
  const Input last = tick_of(seen, tick - 1).input;
  const bool across = step(tick).x * step(tick - 1).x < -0.05;
  const bool down = step(tick).y * step(tick - 1).y < -0.05;
  return (across && !now.left && !now.right && !last.left && !last.right) ||
         (down && !now.up && !now.down && !last.up && !last.down);
}

Facts facts_of_ship(const Sightings& seen, const Roles& roles) {
  int touched = 0;
  int steered = 0;
  int shakes = 0;
  int calm = 0;
  int last_shake = 0;
  for (int tick = 2; seen.ship && tick <= seen.last_tick(); ++tick) {
    const Thing& ship = seen.things[*seen.ship];
    if (ship.at(tick) != ship.at(tick - 1)) steered = tick;
    if (jerks_at(seen, tick)) std::tie(shakes, last_shake) = std::pair(shakes + 1, tick);
    if (shakes > 0) calm = std::max(calm, tick - last_shake);
  }
  for (std::size_t index = 0; index < seen.things.size(); ++index) {
    const Thing& thing = seen.things[index];
    if (!roles.of_things[index].is_foe() || thing.first.size < 6 || seen.distance_to_ship(thing, thing.born) <= 60)
      continue;
    // It may vanish just before the tick on which it touches.
    for (int tick = thing.born; tick <= thing.end() && (touched == 0 || tick < touched); ++tick) {
      if (seen.distance_to_ship(thing, tick) <= 45 + length_of(thing.velocity()) + thing.last.size / 4) touched = tick;
    }
  }
  return {fact("touched", touched), fact("steered", steered), fact("shakes", shakes), fact("calm", calm)};
}

Facts facts_of_foes(const Sightings& seen, const Roles& roles) {
  int volleys = 0;
  std::set<std::pair<int, std::string>> attacks;
  std::set<std::tuple<std::string, std::uint32_t, long>> kinds;
  std::set<long> heights;
  for (std::size_t index = 0; index < seen.things.size(); ++index) {
    const Thing& thing = seen.things[index];
    const Role& role = roles.of_things[index];
    if (!role.is_foe() || thing.first.size < 4) continue;
    if (role.leads_volley && role.volley >= 3) {
      ++volleys;
      attacks.emplace(role.volley, thing.first.look);
    }
    if (thing.first.at.x < world_width - 40 || thing.last.at.x > thing.first.at.x - 40 || role.volley >= 3) continue;
    kinds.emplace(thing.first.look, thing.first.rgb, std::lround(thing.first.size / 8));
    heights.insert(std::lround(thing.first.at.y / 30));
  }
  return {fact("volleys", volleys), fact("attacks", attacks.size()), fact("kinds", kinds.size()),
          fact("heights", heights.size())};
}

Facts facts_of_sounds(const Sightings& seen) {
  std::size_t sounds = 0;
  int tones = 0;
  double sweep = 0;
  for (const Sightings::Tick& tick : seen.ticks) {
    sounds += tick.sounds.size();
    for (const sound::Cue& cue : tick.sounds) {
      const auto* const tone = std::get_if<sound::Tone>(&cue);
      const bool is_heard = tone != nullptr && tone->from_hz >= 20 && tone->to_hz >= 20 && tone->seconds > 0 && tone->volume > 0;
      if (!is_heard) continue;
      ++tones;
      sweep = std::max(sweep, std::abs(std::log2(tone->to_hz / tone->from_hz)));
    }
  }
  return {fact("sounds", sounds), fact("tones", tones), fact("sweep", sweep)};
}

}  // namespace

RunFacts facts_of(const Sightings& seen) {
  const Roles roles = roles_in(seen);
  RunFacts facts;
  for (std::size_t index = 0; index < seen.things.size(); ++index) {
    const Thing& thing = seen.things[index];
    const auto is_inside = [](Vec2 point) { return Rect{0, 0, world_width, world_height}.contains(point); };
    if (std::any_of(thing.path.begin(), thing.path.end(), is_inside))
      facts.things.push_back({thing.first.look, facts_of_thing(seen, thing, roles.of_things[index])});
  }
  facts.whole = facts_of_texts(seen, roles.kill_ticks);
  facts.whole.merge(facts_of_ship(seen, roles));
  facts.whole.merge(facts_of_foes(seen, roles));
  facts.whole.merge(facts_of_sounds(seen));
  return facts;
}

std::vector<std::string> names_of_facts(bool of_a_thing) {
  const RunFacts of_a_dot = facts_of({.things = {{.path = {{1, 1}}}}, .ticks = {{}}});
  std::vector<std::string> names;
  for (const auto& [name, value] : of_a_thing ? of_a_dot.things.at(0).facts : of_a_dot.whole) names.push_back(name);
  return names;
}

}  // namespace shmup::workbook
