// Moves once for each press.
#include "shmup.h"

Vec2 ship = {80, 240};

void update() {
  if (pressed(Key::up)) ship.y -= 4;
  if (pressed(Key::down)) ship.y += 4;
  if (pressed(Key::left)) ship.x -= 4;
  if (pressed(Key::right)) ship.x += 4;
}

void draw() {
  draw_stars(tick() * 2);
  draw_animated(sprites::ship, ship);
}
