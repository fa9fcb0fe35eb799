// A level bar at a random height, thin and then thick.
#include "shmup.h"

Vec2 ship = {80, 240};
double row = 100;
int timer = 0;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  timer += 1;
  if (timer == 150) {
    timer = 0;
    row = random_between(40, 440);
  }
}

void draw() {
  fill_circle(ship, 10, cyan);
  if (timer > 110) {
    fill_rect({0, row - 12, 640, 24}, yellow);
  } else if (timer > 70) {
    fill_rect({0, row - 1, 640, 2}, yellow);
  }
}
