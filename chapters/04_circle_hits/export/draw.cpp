#include "draw.h"

#include <string>

#include "common/math/world.h"
#include "sprites.h"

namespace circle_hits {

// A picture with its hit circle, or the explosion that it left.
void draw_body(const Sprite& sprite, const Body& body, double radius, int ticks, Pose pose = {}) {
  const Circle circle = circle_on(body, radius);
  const Vec2 centre = {circle.x, circle.y};
  if (body.alive) {
    draw_animated(sprite, ticks_to_ms(ticks), 8, centre, pose);
    draw_circle(centre, radius, faded(orange, 0.7));
  } else {
    draw_sprite(sprites::explosion, explosion_cell(body, ticks), centre, {3});
  }
}

void draw(const State& state, const Settings& settings) {
  draw_stars(state.ticks);
  for (const Enemy& enemy : state.enemies) {
    draw_body(sprites::drone, enemy.body, settings.enemy_radius, state.ticks, {.leftward = true});
  }
  for (const Body& shot : state.shots) {
    const Circle circle = circle_on(shot, settings.shot_radius);
    if (shot.alive) draw_sprite(sprites::bullet, 1, {circle.x, circle.y}, {circle.r / 3});
  }
  draw_body(sprites::ship, state.ship, settings.ship_radius, state.ticks);

  draw_text("@export.play.score@ " + std::to_string(state.score), {12, 22}, 20, white);
  if (!state.ship.alive) {
    draw_text("@export.play.game_over@", {320, 220}, 36, red, Align::centre);
    draw_text("@export.play.again@", {320, 264}, 16, white, Align::centre);
  }
}

}  // namespace circle_hits
