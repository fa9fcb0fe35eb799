#include <vector>

#include "chapters/12_waves/logic_stage.h"

namespace waves {

// It asks again until nothing is due, because a stage that starts late has enemies to catch up on.
void spawn_waves(Stage& stage, const Settings& settings) {
  for (int round = 0; round < max_count; ++round) {
    std::vector<my_waves_due::Wave> rows(settings.wave_count);
    for (int row = 0; row < settings.wave_count; ++row) {
      const Wave wave = schedule(settings, row);
      rows[row].first_tick = wave.first_tick;
      rows[row].gap = wave.gap;
      rows[row].count = wave.count;
      rows[row].spawned = stage.squads[row].spawned;
    }
    const std::vector<int> due = my_waves_due::waves_due(rows, stage.now);
    if (due.empty()) return;
    for (const int row : due) {
      Squad& squad = stage.squads.at(row);
      spawn_due(squad, squad.spawned + 1, stage, settings);
    }
  }
}

}  // namespace waves
