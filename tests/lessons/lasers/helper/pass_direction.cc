// One disc placed with direction, going anticlockwise.
#include "shmup.h"

Vec2 ship = {80, 240};
Vec2 moon;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  moon = ship + direction(tick() * -2) * 70;
}

void draw() {
  fill_circle(ship, 10, cyan);
  fill_circle(moon, 6, green);
}
