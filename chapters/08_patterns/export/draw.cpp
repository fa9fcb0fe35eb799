#include "draw.h"

#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace patterns {

// The arena is not as tall as the window, so everything is drawn this much lower.
constexpr Vec2 shift = {0, 60};

void draw_ship(const State& state, const Settings& settings) {
  const Vec2 at = state.ship + shift;
  draw_animated(sprites::ship, ticks_to_ms(state.ticks), 12, at, {1.5});
  fill_circle(at, settings.ship_radius + 1.5, night);
  fill_circle(at, settings.ship_radius, white);
  if (state.hits > 0) draw_once(sprites::explosion, ticks_to_ms(state.streak), 24, at, {1.5});
}

void draw(const State& state, const Settings& settings) {
  draw_stars(0);
  draw_rect({shift.x, shift.y, arena.w, arena.h}, navy);
  const Vec2 gun = {settings.gun_x, settings.gun_y};
  draw_animated(sprites::turret, ticks_to_ms(state.ticks), 8, gun + shift, {1.25});
  if (settings.has_ship) draw_ship(state, settings);

  for (const Bullet& bullet : state.bullets) {
    if (!bullet.in_use) continue;
    // A lone spiral has a colour for each arm.
    const bool by_arm = settings.layers == 1 && !settings.mirror && settings.twist_deg != 0;
    const int group = by_arm ? bullet.index : bullet.layer + (bullet.mirrored ? 1 : 0);
    const int colour = group % sprites::bullet.cells;
    draw_sprite(sprites::bullet, colour, bullet.position + shift, {settings.bullet_radius / 4});
  }
  if (settings.has_ship) {
    draw_text("@export.play.hits@ " + std::to_string(state.hits), {12, 22}, 20, white);
  }
}

}  // namespace patterns
