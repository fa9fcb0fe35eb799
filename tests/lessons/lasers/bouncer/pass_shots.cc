// Slanted shots that glance off the top and the bottom.
#include "shmup.h"

Vec2 ship = {80, 240};
struct Shot {
  Vec2 p, v;
};
std::vector<Shot> shots;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  if (pressed(Key::fire))
    shots.push_back({ship, direction(-50) * 9});
  for (Shot& s : shots) {
    s.p += s.v;
    if (s.p.y < 0) s.v.y = std::abs(s.v.y);
    if (s.p.y > 480) s.v.y = -std::abs(s.v.y);
  }
}

void draw() {
  draw_animated(sprites::ship, ship);
  for (Shot s : shots) draw_sprite(sprites::bullet, 0, s.p);
}
