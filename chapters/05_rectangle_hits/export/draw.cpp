#include "draw.h"

#include <algorithm>
#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace rectangle_hits {

constexpr double pointing_up = -90;

void draw_enemy(Rect box, Colour colour, int ticks) {
  draw_animated(sprites::raider, ticks_to_ms(ticks), 6, box.centre(),
                {std::min(box.w, box.h) / 24});
  draw_rect(box, colour);
}

void draw_bullet(Rect box, Colour colour) {
  draw_sprite(sprites::shot, 2, box.centre(), {std::min(box.w / 12, box.h / 16), pointing_up});
  draw_rect(box, colour);
}

void draw_life(const Enemy& enemy, int full_life) {
  const Rect bar = {enemy.box.x, enemy.box.y - 8, enemy.box.w, 4};
  fill_rect(bar, slate);
  fill_rect({bar.x, bar.y, bar.w * enemy.life / full_life, bar.h}, green);
}

void draw(const State& state, const Settings& settings) {
  draw_stars(0);
  for (const Enemy& enemy : state.enemies) {
    if (enemy.life > 0) {
      draw_enemy(enemy.box, faded(blue, 0.6), state.ticks);
      draw_life(enemy, settings.enemy_life);
    } else if (enemy.hits > 0) {
      draw_once(sprites::explosion, ticks_to_ms(enemy.dead_ticks), 16, enemy.box.centre());
    }
    if (enemy.hits > 0) {
      draw_once(sprites::spark, ticks_to_ms(enemy.since_hit), 20, enemy.hit_by.centre());
    }
  }
  for (const Bullet& bullet : state.bullets) {
    if (!bullet.flying) continue;
    draw_bullet(bullet.box, faded(orange, 0.6));
    // Only a piercing bullet flies on after a hit.
    if (bullet.lives_taken > 0)
      draw_text(std::to_string(bullet.lives_taken), {bullet.box.right() + 4, bullet.box.y}, 14,
                orange);
  }
  draw_animated(sprites::ship, ticks_to_ms(state.ticks), 12, state.ship, {2, pointing_up});
  draw_text("@export.play.destroyed@ " + std::to_string(state.kills), {12, 22}, 20, white);
}

}  // namespace rectangle_hits
