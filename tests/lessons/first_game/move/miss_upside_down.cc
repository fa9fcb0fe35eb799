// Takes y to grow upwards.
#include "shmup.h"

Vec2 ship = {80, 240};

void update() {
  if (held(Key::up)) ship.y += 4;
  if (held(Key::down)) ship.y -= 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
}

void draw() {
  draw_stars(tick() * 2);
  draw_animated(sprites::ship, ship);
}
