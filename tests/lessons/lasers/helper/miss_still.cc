// The angle never grows, so the helper only rides along.
#include "shmup.h"

Vec2 ship = {80, 240};
Vec2 helper;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  helper = ship + direction(60) * 50;
}

void draw() {
  draw_animated(sprites::ship, ship);
  fill_circle(helper, 7, green);
}
