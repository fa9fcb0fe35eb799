#include "runner/trace.h"

#include <charconv>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string_view>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "runner/game.h"
#include "runner/run.h"

namespace runner {
namespace {

// `fire:0-90` holds fire for the updates that make ticks 1 to 90.
struct Hold {
  bool Input::*action = nullptr;
  int from = 0;
  int to = 0;
};

struct Script {
  int ticks = -1;
  std::vector<Hold> holds;
};

// Negative if it is none.
int tick_in(std::string_view text) {
  int tick = -1;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, tick).ptr == end ? tick : -1;
}

bool Input::*action_named(std::string_view name) {
  if (name == "left") return &Input::left;
  if (name == "right") return &Input::right;
  if (name == "up") return &Input::up;
  if (name == "down") return &Input::down;
  return name == "fire" ? &Input::fire : nullptr;
}

std::optional<Hold> hold_in(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::size_t dash = text.find('-', colon);
  if (dash == std::string_view::npos) return std::nullopt;
  const Hold hold = {action_named(text.substr(0, colon)),
                     tick_in(text.substr(colon + 1, dash - colon - 1)),
                     tick_in(text.substr(dash + 1))};
  if (hold.action == nullptr || hold.from < 0 || hold.to < hold.from) return std::nullopt;
  return hold;
}

std::optional<Script> script_in(const std::vector<std::string>& arguments) {
  constexpr int most_ticks = 216000;  // an hour
  Script script;
  for (std::size_t i = 0; i + 1 < arguments.size(); i += 2) {
    const std::optional<Hold> hold = hold_in(arguments[i + 1]);
    if (arguments[i] == "--trace") {
      script.ticks = tick_in(arguments[i + 1]);
    } else if (arguments[i] == "--hold" && hold) {
      script.holds.push_back(*hold);
    } else {
      return std::nullopt;
    }
  }
  if (arguments.size() % 2 != 0 || script.ticks < 0 || script.ticks > most_ticks)
    return std::nullopt;
  return script;
}

Input input_after(int tick, const Script& script) {
  Input input;
  for (const Hold& hold : script.holds) {
    if (tick >= hold.from && tick < hold.to) input.*hold.action = true;
  }
  return input;
}

// A spreadsheet would take a name that starts with one of these signs for a formula.
std::string heading_for(const std::string& name) {
  std::string field = name.find_first_of("=+-\x40") == 0 ? "'" : "";
  for (const char letter : name)
    field.append(letter == '"' ? 2 : 1, static_cast<unsigned char>(letter) < ' ' ? ' ' : letter);
  return field.find_first_of(",\"") == std::string::npos ? field : '"' + field + '"';
}

std::string field_for(double value) {
  if (std::isnan(value)) return "NaN";
  const bool is_huge = std::abs(value) >= 1e18;
  char digits[32];
  std::snprintf(digits, sizeof digits, is_huge ? "%.4g" : "%.9f", value);
  std::string field = digits;
  if (is_huge) return field;
  field.erase(field.find_last_not_of('0') + 1);
  if (field.back() == '.') field.pop_back();
  return field == "-0" ? "0" : field;
}

// A name that is first watched later still has its column, so the rows wait until the end.
std::string csv_of(const Script& script) {
  std::vector<std::vector<double>> rows;
  the_game.start();
  for (int tick = 0; tick <= script.ticks; ++tick) {
    if (tick > 0) play_tick(input_after(tick - 1, script));
    draw_game(Drawing::unseen);
    rows.emplace_back();
    for (const Watch& watch : run().watches) rows.back().push_back(watch.value);
  }
  std::string csv = "tick";
  for (const Watch& watch : run().watches) csv += "," + heading_for(watch.name);
  for (std::size_t tick = 0; tick < rows.size(); ++tick) {
    csv += "\n" + std::to_string(tick);
    for (const double value : rows[tick]) csv += "," + field_for(value);
    csv.append(run().watches.size() - rows[tick].size(), ',');
  }
  return csv + "\n";
}

}  // namespace

int trace(const std::vector<std::string>& arguments) {
  const std::optional<Script> script = script_in(arguments);
  if (!script) {
    std::fprintf(stderr, "%s\n", "@export.play.usage@");
    return 2;
  }
  // What the game itself prints goes to the error stream, and so stays out of the table.
  const int output = dup(fileno(stdout));
  dup2(fileno(stderr), fileno(stdout));
  const std::string csv = csv_of(*script);
  std::fflush(stdout);
  dup2(output, fileno(stdout));
  return std::fputs(csv.c_str(), stdout) >= 0 && std::fflush(stdout) == 0 ? 0 : 1;
}

}  // namespace runner
