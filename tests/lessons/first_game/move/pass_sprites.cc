// Fast, by a direction vector.
#include "shmup.h"

Vec2 hero = {120, 300};

void update() {
  Vec2 way;
  way.x = held(Key::right) - held(Key::left);
  way.y = held(Key::down) - held(Key::up);
  hero += way * 6;
  hero = {keep_inside(hero.x, 20, 640), keep_inside(hero.y, 20, 480)};
}

void draw() {
  draw_stars(tick());
  draw_sprite(sprites::ship, 0, hero, {.scale = 3});
}
