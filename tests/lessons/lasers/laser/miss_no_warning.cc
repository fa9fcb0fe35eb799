// The beam comes with no warning.
#include "shmup.h"

Vec2 ship = {80, 240};
double row = 100;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  if (tick() % 180 == 0) row = random_between(40, 440);
}

void draw() {
  fill_circle(ship, 10, cyan);
  if (tick() % 180 >= 140)
    draw_line({640, row}, {0, row}, pink, 16);
}
