// Three sprites in an array, placed with sine and cosine.
#include "shmup.h"

Vec2 ship = {80, 240};
Vec2 pods[3];

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  for (int i = 0; i < 3; ++i) {
    const double a = tick() * 0.1 + i * 2 * pi / 3;
    pods[i] = {ship.x + 40 * cos(a), ship.y + 40 * sin(a)};
  }
}

void draw() {
  draw_animated(sprites::ship, ship);
  for (Vec2 p : pods)
    draw_animated(sprites::drone, p, {.scale = 1});
}
