// The ship is not added, so the helper circles the corner.
#include "shmup.h"

Vec2 ship = {80, 240};
Vec2 helper;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  helper = direction(tick() * 4) * 50;
}

void draw() {
  draw_animated(sprites::ship, ship);
  fill_circle(helper, 7, green);
}
