// A square on a slow oval.
#include "shmup.h"

Vec2 ship = {80, 240};
double phase = 0;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  phase += 1.5;
}

void draw() {
  fill_circle(ship, 10, cyan);
  const Vec2 u = direction(phase);
  fill_rect(
      {ship.x + u.x * 70 - 6, ship.y + u.y * 45 - 6, 12, 12},
      yellow);
}
