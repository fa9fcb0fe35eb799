// Crates in an array that fall, and lose speed at each bounce.
#include "shmup.h"

Vec2 ship = {80, 240};
Vec2 crates[2] = {{600, 100}, {500, 200}};
double falling[2] = {0, 0};

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  for (int i = 0; i < 2; ++i) {
    falling[i] += 0.2;
    crates[i] += Vec2{-1, falling[i]};
    if (crates[i].y > 460 && falling[i] > 0) falling[i] *= -0.8;
  }
}

void draw() {
  fill_circle(ship, 10, cyan);
  for (Vec2 c : crates)
    fill_rect({c.x - 10, c.y - 10, 20, 20}, orange);
}
