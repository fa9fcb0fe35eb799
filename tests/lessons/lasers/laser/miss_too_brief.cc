// The warning lasts 2 ticks, as if ticks were seconds.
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
  const int age = tick() % 180;
  if (age >= 138)
    draw_line({640, row}, {0, row}, pink, age < 140 ? 2 : 16);
}
