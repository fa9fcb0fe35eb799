#include "draw.h"

#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace animation {

const Sprite& sprite_named(Sheet sheet) {
  if (sheet == Sheet::spinner4) return sprites::spinner4;
  if (sheet == Sheet::spinner8) return sprites::spinner8;
  if (sheet == Sheet::spinner) return sprites::spinner;
  return sheet == Sheet::moth ? sprites::moth : sprites::ship;
}

// The moving sprite, and beside it the cells that it is made of.
void draw_actor(const Actor& actor, long long t_ms) {
  Sprite sprite = sprite_named(actor.sheet);
  if (sprite.durations_ms.empty()) sprite.cells = actor.frames;
  const Vec2 at = actor.position + Vec2{10, 10};
  draw_animated(sprite, t_ms, actor.fps, at, {3.5});

  const double pitch = sprite.cells <= 8 ? 58 : 464.0 / sprite.cells;
  const int now = sprite.durations_ms.empty() ? frame_index(t_ms, actor.fps, actor.frames) : -1;
  for (int cell = 0; cell < sprite.cells; ++cell) {
    const Rect box = {160 + pitch * cell, at.y - pitch / 2, pitch, pitch};
    fill_rect(box.grown(-1), navy);
    draw_sprite(sprite, cell, box.centre(), {0.85 * pitch / sprite.size});
    if (cell == now) draw_rect(box, yellow);
  }
}

void draw(const State& state, const Settings& settings) {
  for (const Actor& actor : actors(settings)) draw_actor(actor, state.t_ms);

  const Vec2 target = {80, 390};
  const int cell = explosion_frame(state, settings.fps);
  if (cell < explosion_cells) {
    draw_sprite(sprites::explosion, cell, target, {3.5});
  } else {
    draw_animated(sprites::drone, state.t_ms, 8, target, {3});
  }
  draw_text("@export.play.explode@", {160, 390}, 16, grey);
  draw_text(std::to_string(state.t_ms) + " ms", {628, 20}, 14, grey, Align::right);
}

}  // namespace animation
