// The helper circles the place where the ship began.
#include "shmup.h"

Vec2 ship = {80, 240};
const Vec2 pivot = ship;
Vec2 helper;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  helper = pivot + direction(tick() * 4) * 50;
}

void draw() {
  draw_animated(sprites::ship, ship);
  fill_circle(helper, 7, green);
}
