// The ship has a place, but is never drawn.
#include "shmup.h"

Vec2 ship = {80, 240};

void update() {}

void draw() {
  draw_stars(tick() * 2);
}
