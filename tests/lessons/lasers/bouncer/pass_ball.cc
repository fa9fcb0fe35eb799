// One ball that flips its speed at all four edges.
#include "shmup.h"

Vec2 ship = {80, 240};
double x = 400, y = 100, dx = 3, dy = 2;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  x += dx;
  y += dy;
  if (x < 10 || x > 630) dx = -dx;
  if (y < 10 || y > 470) dy = -dy;
}

void draw() {
  fill_circle(ship, 10, cyan);
  fill_circle({x, y}, 10, orange);
}
