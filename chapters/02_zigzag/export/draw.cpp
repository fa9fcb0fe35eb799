#include "draw.h"

#include <cmath>

#include "common/math/world.h"
#include "sprites.h"

namespace zigzag {

// An enemy that leaves on the left comes back on the right.
double on_screen(double x) {
  const double lap = world_width + 60;
  return x - lap * std::floor((x + 30) / lap);
}

// A dot for each tick that the enemy has flown.
void draw_trail(const Enemy& enemy, const Settings& settings, int ticks) {
  for (int ago = 0; ago < 150 && ago < ticks; ++ago) {
    const double angle_deg = enemy.angle_deg - ago * enemy.angular_speed;
    const Vec2 at = {on_screen(enemy.x + ago * settings.speed),
                     zigzag_y(enemy.base_y, enemy.amplitude, angle_deg)};
    fill_circle(at, 1.5, faded(cyan, 1 - ago / 150.0));
  }
}

void draw(const State& state, const Settings& settings) {
  draw_stars(0);
  draw_line({0, settings.base_y}, {world_width, settings.base_y}, slate, 1);
  draw_trail(state.enemies[0], settings, state.ticks);
  for (int i = 0; i < settings.enemies && i < max_enemies; ++i) {
    const Enemy& enemy = state.enemies[i];
    draw_animated(sprites::moth, ticks_to_ms(state.ticks), 8, {on_screen(enemy.x), enemy.y},
                  {.leftward = true});
  }
}

}  // namespace zigzag
