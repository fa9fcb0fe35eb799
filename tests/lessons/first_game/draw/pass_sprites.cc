// One large cell of the sprite.
#include "shmup.h"

Vec2 hero = {120, 300};

void update() {}

void draw() {
  draw_stars(tick());
  draw_sprite(sprites::ship, 0, hero, {.scale = 3});
}
