#include "shmup.h"

Vec2 ship = {80, 240};

void update() {
  // Change things here.
}

void draw() {
  draw_stars(tick() * 2);
  draw_animated(sprites::ship, ship);
}
