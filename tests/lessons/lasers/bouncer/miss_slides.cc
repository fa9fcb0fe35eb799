// The shadow is taken off only once, so the rock slides.
#include "shmup.h"

Vec2 ship = {80, 240};
struct Rock {
  Vec2 at, v;
};
std::vector<Rock> rocks;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  if (tick() % 120 == 1) rocks.push_back({{650, 200}, {-2, 3}});
  for (Rock& r : rocks) r.at += r.v;
  for (Rock& r : rocks) {
    if (r.at.y > 460) r.v.y -= r.v.y;
  }
}

void draw() {
  draw_animated(sprites::ship, ship);
  for (Rock r : rocks) draw_sprite(sprites::rock, 0, r.at);
}
