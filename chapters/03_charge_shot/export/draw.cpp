#include "draw.h"

#include <algorithm>
#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace charge_shot {

// The sprite has five sizes of shot. Higher levels draw the last one larger.
void draw_shot(const Shot& shot) {
  const int cell = std::min(shot.power, sprites::shot.cells) - 1;
  draw_sprite(sprites::shot, cell, {shot.x, shot.y}, {2 + 0.25 * (shot.power - 1 - cell)});
}

void draw_meter(const State& state, const Settings& settings) {
  const int level = meter_level(state, settings);
  draw_text("@export.play.level@ " + std::to_string(level), {12, 22}, 16, yellow);
  for (int step = 1; step <= settings.levels; ++step) {
    const bool reached = state.charge.is_down && step <= level;
    fill_rect({90.0 + 22 * step, 14, 18, 16}, reached ? yellow : slate);
  }
  if (state.charge.is_down) {
    fill_circle({state.ship_x + ship_half + 4, state.ship_y}, 3.0 * level, faded(yellow, 0.4));
  }
}

// One box for each slot of the pool, lit while a shot is using it.
void draw_slots(const State& state, const Settings& settings) {
  draw_text("@export.play.slots@", {12, 458}, 16, green);
  for (int slot = 0; slot < settings.pool_size; ++slot) {
    fill_rect({112.0 + 22 * slot, 450, 18, 16}, state.shots[slot].in_use ? green : slate);
  }
}

void draw(const State& state, const Settings& settings) {
  draw_stars(state.ticks);
  for (const Shot& shot : state.shots) {
    if (shot.in_use) draw_shot(shot);
  }
  draw_animated(sprites::ship, ticks_to_ms(state.ticks), 12, {state.ship_x, state.ship_y});
  draw_meter(state, settings);
  draw_slots(state, settings);
}

}  // namespace charge_shot
