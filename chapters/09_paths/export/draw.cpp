#include "draw.h"

#include "common/math/world.h"
#include "sprites.h"

namespace paths {

// The further away a thing is, the more slowly it slides by.
void draw_background(const State& state, const Settings& settings) {
  draw_stars(state.scroll / 10);
  draw_sprite(sprites::planet, 0, {parallax_x(520, state.scroll, settings.depth, 840) - 100, 330});
  for (int rock = 0; rock < 6; ++rock) {
    const Vec2 at = {parallax_x(rock * 131, state.scroll, 1, 740) - 50, 420.0 + rock * 17 % 40};
    draw_sprite(sprites::rock, rock % 3, at, {1.5});
  }
}

// A curve is drawn as many short lines.
void draw_path(const Path& path, Curve curve) {
  const int lines = 60;
  for (int i = 0; i < lines; ++i) {
    draw_line(position_at(1.0 * i / lines, path, curve),
              position_at((i + 1.0) / lines, path, curve), faded(orange, 0.5));
  }
}

void draw(const State& state, const Settings& settings) {
  draw_background(state, settings);
  draw_path(state.enemies[0].path, settings.curve);
  for (int i = 0; i < settings.enemies && i < max_enemies; ++i) {
    const Enemy& enemy = state.enemies[i];
    if (enemy.age < 0) continue;
    const double t = eased(time_share(enemy.age, settings.duration), settings.easing);
    draw_animated(sprites::dart, ticks_to_ms(state.ticks), 10, enemy.position,
                  {2, heading_at(t, enemy.path, settings.curve)});
  }
}

}  // namespace paths
