// The beam chooses a new height as it fires, so the warning
// lies.
#include "shmup.h"

Vec2 ship = {80, 240};
double row = 100;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  if (tick() % 180 == 80) row = random_between(40, 180);
  if (tick() % 180 == 140) row = random_between(300, 440);
}

void draw() {
  fill_circle(ship, 10, cyan);
  const int age = tick() % 180;
  if (age >= 80)
    draw_line({640, row}, {0, row}, pink, age < 140 ? 2 : 16);
}
