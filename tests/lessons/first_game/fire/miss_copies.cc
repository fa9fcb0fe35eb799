// The loop moves copies.
#include "shmup.h"

Vec2 ship = {80, 240};
std::vector<Vec2> shots;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  if (pressed(Key::fire)) shots.push_back(ship);
  for (Vec2 shot : shots) shot.x += 10;
}

void draw() {
  draw_stars(tick() * 2);
  draw_animated(sprites::ship, ship);
  for (Vec2 s : shots) draw_sprite(sprites::shot, 1, s);
}
