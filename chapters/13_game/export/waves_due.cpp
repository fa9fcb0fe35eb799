#include <vector>

#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace game {

void spawn(Game game) {
  std::vector<my_waves_due::Wave> rows(stage.size());
  for (std::size_t row = 0; row < stage.size(); ++row) {
    rows[row].first_tick = stage[row].second * ticks_per_second;
    rows[row].gap = stage[row].gap;
    rows[row].count = stage[row].count;
    rows[row].spawned = game.state.spawned[row];
  }
  for (const int row : my_waves_due::waves_due(rows, game.state.stage_tick)) send_next(game, row);
}

}  // namespace game
