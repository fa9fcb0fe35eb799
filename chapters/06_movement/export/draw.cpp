#include "draw.h"

#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace movement {

// The same ship on three displays. With fixed ticks, they all keep the same pace.
void draw_race(const State& state) {
  double y = 140;
  for (const Racer& racer : state.racers) {
    const Vec2 ship = {110 + racer.x / 2.5, y};
    draw_text(std::to_string(racer.display_hz) + " Hz", {12, y}, 16, white);
    draw_line({110, y}, ship, green, 3);
    draw_animated(sprites::ship, ticks_to_ms(state.ticks), 12, ship);
    y += 100;
  }
}

void draw(const State& state, const Settings& settings) {
  draw_stars(state.ticks);
  if (settings.picture == Picture::race) return draw_race(state);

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
