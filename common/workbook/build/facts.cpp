#include "common/workbook/build/facts.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "common/math/world.h"
#include "common/workbook/build/paths.h"

namespace shmup::workbook {
namespace {

bool is_numeral(char sign) {
  return sign >= '0' && sign <= '9';
}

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
  const auto across = [](Vec2 along, Vec2 way) {
    return std::abs(along.x * way.y - along.y * way.x);
  };
  int count = 0;
  int since_one = 0;
  // A warning may blink, and a beam may take a moment to swell.
  for (int tick = beam.boldest_at - 1; tick >= 0 && since_one < 20 && count < longest_warning;
       --tick) {
    double boldest = 0;
    for (const Sight& other : tick_of(seen, tick).beams) {
      // Only its line counts, since either may be the longer.
      if (across(other.along, place - other.at) < 40 &&
          across(other.along, beam.boldest_along) < 0.5)
        boldest = std::max(boldest, other.boldness);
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
          fact("fired", role.fired),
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
          fact("bounces", role.helper ? 0 : bounces_of(thing)),
          fact("orbited", seen.ship ? degrees_round(thing, seen.things[*seen.ship]) : 0),
          fact("volley", role.volley),
          fact("warned", thing.is_beam() ? ticks_of_warning(seen, thing) : 0)};
}

std::string without_digits(std::string text) {
  std::erase_if(text, [](char sign) { return is_numeral(sign) || sign == '.' || sign == ' '; });
  return text;
}

std::vector<double> numbers_in(const std::string& text) {
  std::vector<double> numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_numeral(text[at])) continue;
    if (at == 0 || !is_numeral(text[at - 1])) numbers.push_back(0);
    numbers.back() = numbers.back() * 10 + (text[at] - '0');
  }
  return numbers;
}

// The ticks at which each number rose. A number is known by its words, and by how many such came
// before it.
using Rises = std::map<std::pair<std::string, std::size_t>, std::vector<int>>;

Rises rises_in(const Sightings& seen) {
  constexpr std::size_t most_numbers = 20;
  Rises rises;
  std::map<std::string, std::vector<double>> before;
  for (int tick = 0; tick <= seen.last_tick(); ++tick) {
    if (tick > 0 && tick_of(seen, tick).texts == tick_of(seen, tick - 1).texts) continue;
    std::map<std::string, std::vector<double>> now;
    for (const std::string& text : tick_of(seen, tick).texts) {
      const std::string words = without_digits(text);
      std::vector<double>& numbers = now[words];
      const std::vector<double>& old = before[words];
      for (const double number : numbers_in(text)) {
        if (numbers.size() < std::min(old.size(), most_numbers) && number > old[numbers.size()])
          rises[{words, numbers.size()}].push_back(tick);
        numbers.push_back(number);
      }
    }
    before = std::move(now);
  }
  return rises;
}

// Both are in order.
long count_near(const std::vector<int>& ticks, const std::vector<int>& others) {
  return std::count_if(ticks.begin(), ticks.end(), [&](int tick) {
    const auto other = std::lower_bound(others.begin(), others.end(), tick - 2);
    return other != others.end() && *other <= tick + 2;
  });
}

// The score is the number that follows the hits best, so a clock beside it does no harm.
Facts facts_of_score(const Sightings& seen, const Roles& roles) {
  std::vector<int> hits;
  std::merge(roles.kill_ticks.begin(), roles.kill_ticks.end(), roles.spent_ticks.begin(),
             roles.spent_ticks.end(), std::back_inserter(hits));
  long scored = 0;
  long unearned = 0;
  for (const auto& [number, ticks] : rises_in(seen)) {
    const long at_kills = count_near(roles.kill_ticks, ticks);
    const long others = std::ssize(ticks) - count_near(ticks, hits);
    if (scored + unearned == 0 ||
        std::pair(at_kills > 0, at_kills - others) > std::pair(scored > 0, scored - unearned))
      std::tie(scored, unearned) = std::pair(at_kills, others);
  }
  return {fact("kills", roles.kill_ticks.size()), fact("scored", scored), fact("rises", unearned)};
}

// The last of them, because "Ouch!" or "Level 2" may come before "Game over".
int tick_of_new_words(const Sightings& seen) {
  std::set<std::string> known = {""};
  int last = 0;
  for (int tick = 0; tick <= seen.last_tick(); ++tick) {
    if (tick > 0 && tick_of(seen, tick).texts == tick_of(seen, tick - 1).texts) continue;
    for (const std::string& text : tick_of(seen, tick).texts) {
      if (known.insert(without_digits(text)).second && tick > 1) last = tick;
    }
  }
  return last;
}

// By a shift of the picture, or by a jerk back and forth that no key asked for.
bool is_shaken(const Sightings& seen, const Thing& ship, int tick) {
  const auto step = [&](int at) { return ship.at(at) - ship.at(at - 1); };
  const Input now = tick_of(seen, tick).input;
  const Input last = tick_of(seen, tick - 1).input;
  const bool across = step(tick).x * step(tick - 1).x < -0.25;
  const bool down = step(tick).y * step(tick - 1).y < -0.25;
  return length_of(tick_of(seen, tick).ship_shift - ship.first.shift) >= 0.5 ||
         (across && !now.left && !now.right && !last.left && !last.right) ||
         (down && !now.up && !now.down && !last.up && !last.down);
}

Facts facts_of_ship(const Sightings& seen, const Roles& roles) {
  const int new_words = tick_of_new_words(seen);
  int touched = 0;
  int steered = 0;
  int stopped = 0;
  int shakes = 0;
  int calm = 0;
  int last_shake = 0;
  for (int tick = 2; seen.ship && tick <= seen.last_tick(); ++tick) {
    const Thing& ship = seen.things[*seen.ship];
    if (length_of(ship.at(tick) - ship.at(tick - 1)) > 0.05) steered = tick;
    if (new_words > 0 && tick >= new_words && steered <= new_words + 90)
      stopped = std::max(stopped, tick - steered);
    if (is_shaken(seen, ship, tick)) std::tie(shakes, last_shake) = std::pair(shakes + 1, tick);
    if (shakes > 0) calm = std::max(calm, tick - last_shake);
  }
  for (std::size_t index = 0; index < seen.things.size(); ++index) {
    const Thing& thing = seen.things[index];
    if (!roles.of_things[index].is_foe() || thing.first.size < 6 ||
        seen.distance_to_ship(thing, thing.born) <= 60)
      continue;
    // It may vanish just before the tick on which it touches.
    const double reach = 45 + length_of(thing.velocity()) + thing.last.size / 4;
    for (int tick = thing.born; tick <= thing.end() && (touched == 0 || tick < touched); ++tick) {
      if (seen.distance_to_ship(thing, tick) <= reach) touched = tick;
    }
  }
  return {fact("touched", touched), fact("new_words", new_words), fact("steered", steered),
          fact("stopped", stopped), fact("shakes", shakes),       fact("calm", calm)};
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
    if (thing.first.at.x < world_width - 40 || thing.last.at.x > thing.first.at.x - 40 ||
        role.fired || role.part)
      continue;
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
      const bool is_heard = tone != nullptr && tone->from_hz >= 20 && tone->to_hz >= 20 &&
                            tone->seconds > 0 && tone->volume > 0;
      if (!is_heard) continue;
      ++tones;
      sweep = std::max(sweep, std::abs(std::log2(tone->to_hz / tone->from_hz)));
    }
  }
  return {fact("sounds", sounds), fact("tones", tones), fact("sweep", sweep)};
}

}  // namespace

Facts facts_of_run(const Sightings& seen, const Roles& roles) {
  Facts facts = facts_of_score(seen, roles);
  facts.merge(facts_of_ship(seen, roles));
  facts.merge(facts_of_foes(seen, roles));
  facts.merge(facts_of_sounds(seen));
  return facts;
}

void add_facts_of_thing(const Sightings& seen, const Roles& roles, std::size_t index,
                        RunFacts& facts) {
  const Thing& thing = seen.things[index];
  const auto is_inside = [](Vec2 point) { return whole_world.contains(point); };
  if (std::any_of(thing.path.begin(), thing.path.end(), is_inside))
    facts.things.push_back({thing.first.look, facts_of_thing(seen, thing, roles.of_things[index])});
}

std::vector<std::string> names_of_facts(bool of_a_thing) {
  const Sightings dot = {.things = {{.path = {{1, 1}}}}, .ticks = {{}}};
  const Facts facts =
      of_a_thing ? facts_of_thing(dot, dot.things[0], {}) : facts_of_run(dot, roles_in(dot));
  std::vector<std::string> names;
  for (const auto& [name, value] : facts) names.push_back(name);
  return names;
}

}  // namespace shmup::workbook
