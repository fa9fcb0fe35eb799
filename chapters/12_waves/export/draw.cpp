#include "draw.h"

#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace waves {

const Sprite& sprite_of_wave(int row) {
  if (row % 3 == 0) return sprites::drone;
  return row % 3 == 1 ? sprites::moth : sprites::raider;
}

// An enemy, or for a moment after its end, what it did to the score.
void draw_enemy(const Enemy& enemy, const Sprite& sprite, int now) {
  // Its random number keeps it from flapping in step with the others.
  const long long own_ms = ticks_to_ms(now) + enemy.number;
  if (enemy.alive) draw_animated(sprite, own_ms, 8, enemy.at, {.scale = 1.75, .leftward = true});
  const int age = now - enemy.ended_at;
  if (enemy.ended_at == 0 || age > 40) return;
  if (!enemy.escaped) draw_once(sprites::explosion, ticks_to_ms(age), 20, enemy.at);
  draw_text(std::to_string(enemy.worth), enemy.at + Vec2{8, -16.0 - age}, 14,
            enemy.escaped ? red : yellow);
}

void draw_ship(const State& state) {
  const Stage& stage = state.stage;
  if (state.mode == Mode::game_over) {
    return draw_once(sprites::explosion, ticks_to_ms(state.mode_ticks), 12, stage.ship, {3});
  }
  for (const Shot& shot : stage.shots) {
    if (shot.ticks_left > 0 && state.mode == Mode::playing) draw_sprite(sprites::shot, 1, shot.at);
  }
  const bool blinking = stage.player.safe_left / 10 % 2 == 1;
  draw_animated(sprites::ship, ticks_to_ms(stage.now), 8, stage.ship, {2, 0, blinking ? 0.35 : 1});
}

void draw_message(const char* headline, Colour colour, const char* prompt) {
  draw_text(headline, {320, 220}, 36, colour, Align::centre);
  draw_text(prompt, {320, 264}, 16, white, Align::centre);
}

void draw(const State& state, const Settings& settings) {
  const Stage& stage = state.stage;
  draw_stars(stage.now);
  if (state.mode == Mode::title) return draw_message("@title@", blue, "@export.play.start@");

  draw_rect(flying_room.grown(24), navy);
  for (int row = 0; row < max_waves; ++row) {
    for (const Enemy& enemy : stage.squads[row].enemies) {
      draw_enemy(enemy, sprite_of_wave(row), stage.now);
    }
  }
  draw_ship(state);

  draw_text("@export.play.score@ " + std::to_string(stage.player.score), {12, 22}, 20, white);
  draw_text("@export.play.escapes@ " + std::to_string(stage.escapes), {12, 50}, 16, red);
  for (int life = 0; life < settings.start_lives; ++life) {
    draw_sprite(sprites::heart, life < stage.player.lives ? 0 : 1, {622.0 - 19 * life, 20});
  }
  if (state.mode == Mode::victory)
    draw_message("@export.play.victory@", green, "@export.play.to_title@");
  if (state.mode == Mode::game_over)
    draw_message("@export.play.game_over@", red, "@export.play.to_title@");
}

}  // namespace waves
