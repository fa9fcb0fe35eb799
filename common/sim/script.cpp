#include "common/sim/script.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::sim {
namespace {

constexpr std::array<std::pair<std::string_view, bool Input::*>, 5> actions = {{
    {"left", &Input::left},
    {"right", &Input::right},
    {"up", &Input::up},
    {"down", &Input::down},
    {"fire", &Input::fire},
}};

bool Input::*action_named(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& [action_name, member] : actions) {
    if (action_name == name) return member;
    names.emplace_back(action_name);
  }
  throw BadInput(
      {"error.unknown_action", {std::string(name), nearest_name(name, names), join(names, ", ")}});
}

long long parse_tick(std::string_view digits, std::string_view whole_text) {
  const std::optional<double> tick = parse_number(digits);
  if (!tick || *tick < 0 || *tick > 1e15 || *tick != std::floor(*tick)) {
    throw BadInput({"error.bad_hold", {std::string(whole_text)}});
  }
  return static_cast<long long>(*tick);
}

}  // namespace

Input Script::input_at(long long tick) const {
  if (loop > 0) tick %= loop;
  Input input;
  for (const Hold& hold : holds) {
    if (tick >= hold.from && tick < hold.to) input.*hold.action = true;
  }
  return input;
}

long long Script::length() const {
  long long last = until;
  for (const Hold& hold : holds) last = std::max(last, hold.to + 1);
  for (const Cue& cue : cues) last = std::max(last, cue.tick);
  return last;
}

Hold parse_hold(std::string_view text) {
  const std::string narrow = narrow_text(text);
  const std::size_t colon = narrow.find(':');
  const std::size_t dash = narrow.find('-', colon);
  if (dash == std::string::npos) throw BadInput({"error.bad_hold", {narrow}});
  const Hold hold{action_named(trim(narrow.substr(0, colon))),
                  parse_tick(narrow.substr(colon + 1, dash - colon - 1), narrow),
                  parse_tick(narrow.substr(dash + 1), narrow)};
  if (hold.from > hold.to) throw BadInput({"error.bad_hold", {narrow}});
  return hold;
}

Script parse_script(std::string_view text) {
  Script script;
  for (const std::string& word : split_words(text)) {
    const std::string after_colon = word.substr(word.find(':') + 1);
    if (word.starts_with("loop:")) {
      script.loop = parse_tick(after_colon, word);
    } else if (word.starts_with("until:")) {
      script.until = parse_tick(after_colon, word);
    } else if (word.find('=') == std::string::npos) {
      script.holds.push_back(parse_hold(word));
    } else {
      const std::size_t at = word.find('@');
      script.cues.push_back({parse_assignment(word.substr(0, at)),
                             at == std::string::npos ? 0 : parse_tick(word.substr(at + 1), word)});
    }
  }
  return script;
}

}  // namespace shmup::sim
