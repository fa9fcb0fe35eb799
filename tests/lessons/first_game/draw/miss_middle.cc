// The snippet as it is printed.
#include "shmup.h"

Vec2 ship = {320, 240};

void update() {}

void draw() {
  draw_stars(tick() * 2);
  draw_animated(sprites::ship, ship);
}
