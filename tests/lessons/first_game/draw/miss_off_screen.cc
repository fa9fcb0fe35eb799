// Takes left to be negative.
#include "shmup.h"

Vec2 ship = {-240, 0};

void update() {}

void draw() {
  draw_stars(tick() * 2);
  draw_animated(sprites::ship, ship);
}
