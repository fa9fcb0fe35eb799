#include "draw.h"

#include "common/math/world.h"
#include "sprites.h"

namespace movement {

void draw(const State& state, const Settings& settings) {
  draw_stars(state.ticks);
  if (settings.walls)
    draw_rect(Rect{0, 0, world_width, world_height}.grown(-settings.margin), slate);
  for (int slot = 0; slot < state.fired && slot < max_shots; ++slot) {
    draw_sprite(sprites::shot, 1, state.shots[slot]);
  }
  // Where the next ten ticks would take the ship.
  draw_line(state.ship, state.ship + state.step * 10, yellow, 2);
  draw_animated(sprites::ship, ticks_to_ms(state.ticks), 12, state.ship);
}

}  // namespace movement
