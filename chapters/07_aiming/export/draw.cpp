#include "draw.h"

#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace aiming {

void draw(const State& state, const Settings& settings) {
  const long long t_ms = ticks_to_ms(state.ticks);
  draw_stars(0);

  const Vec2 turret = {settings.from_x, settings.from_y};
  const double aim = gun_deg(state, settings);
  draw_line(turret, turret + velocity(800, aim), faded(yellow, 0.2), 1);
  draw_animated(sprites::turret, t_ms, 8, turret, {1.5, aim});

  draw_animated(sprites::ship, t_ms, 8, state.ship);
  if (state.hits > 0) {
    draw_once(sprites::spark, ticks_to_ms(state.ticks - state.hit_tick), 20, state.ship, {3});
  }

  for (const Shot& shot : state.shots) {
    if (shot.life == 0) continue;
    if (settings.weapon == Weapon::homing) {
      draw_animated(sprites::missile, t_ms, 15, shot.at, {2.8, shot.heading_deg});
    } else {
      draw_sprite(sprites::bullet, 0, shot.at, {1.5});
    }
  }
  draw_text("@export.play.hits@ " + std::to_string(state.hits), {12, 22}, 20, white);
}

}  // namespace aiming
