// Slots in arrays, plain shapes, and a countdown that swaps the attacks.
#include "shmup.h"

Vec2 ship = {60, 200};
double x[200], y[200], vx[200], vy[200];
bool used[200];
int slot = 0;
int wait = 40;
bool wide = false;

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  wait -= 1;
  if (wait == 0) {
    int count = wide ? 8 : 3;
    for (int i = 0; i < count; i++) {
      slot = (slot + 1) % 200;
      used[slot] = true;
      x[slot] = 560;
      y[slot] = 240;
      vx[slot] = -4;
      vy[slot] = i - (count - 1) / 2.0;
    }
    wide = !wide;
    wait = 70;
  }
  for (int i = 0; i < 200; i++) {
    x[i] += vx[i];
    y[i] += vy[i];
    if (!on_screen({x[i], y[i]})) used[i] = false;
  }
}

void draw() {
  fill_rect({530, 200, 80, 80}, purple);
  for (int i = 0; i < 200; i++) {
    if (used[i]) fill_rect({x[i] - 4, y[i] - 4, 8, 8}, yellow);
  }
  fill_triangle(ship + Vec2{14, 0}, ship + Vec2{-10, -10}, ship + Vec2{-10, 10}, cyan);
}
