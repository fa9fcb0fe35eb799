#include <vector>

#include "chapters/13_game/logic.h"

namespace game {

void spawn(Game game) {
  game.state.spawned.resize(stage.size());
  std::vector<my_waves_due::Wave> rows(stage.size());
  for (std::size_t row = 0; row < stage.size(); ++row) {
    const waves::Wave wave = wave_of(stage[row]);
    rows[row].first_tick = wave.first_tick;
    rows[row].gap = wave.gap;
    rows[row].count = wave.count;
    rows[row].spawned = game.state.spawned[row];
  }
  for (const int row : my_waves_due::waves_due(rows, game.state.stage_tick)) send_next(game, row);
}

}  // namespace game
