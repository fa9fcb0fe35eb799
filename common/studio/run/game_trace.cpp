#include "common/studio/run/game_trace.h"

#include "common/studio/run/game_world.h"
#include "common/text/text.h"

namespace shmup::studio {

std::optional<Mistake> trace_game(const std::shared_ptr<const Build>& build,
                                  const sim::Script& script, long long last, std::string& out) {
  GameWorld world(build);
  std::optional<Mistake> fault;
  std::vector<std::vector<double>> rows;
  for (long long tick = 0; tick <= last; ++tick) {
    if (tick > 0) world.update(script.input_at(tick - 1));
    fault = world.fault() ? world.fault() : world.draw().fault;
    if (fault) break;
    rows.emplace_back();
    for (const Watch& watch : world.watches()) rows.back().push_back(watch.value);
  }
  out += "tick";
  for (const Watch& watch : world.watches()) out += "," + csv_field(watch.name);
  for (std::size_t tick = 0; tick < rows.size(); ++tick) {
    out += "\n" + std::to_string(tick);
    for (const double value : rows[tick]) out += "," + format_number(value, 9);
    out.append(world.watches().size() - rows[tick].size(), ',');
  }
  out += "\n";
  return fault;
}

}  // namespace shmup::studio
