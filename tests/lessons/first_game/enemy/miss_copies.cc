// The loop moves copies.
#include "shmup.h"

Vec2 ship = {80, 240};
std::vector<Vec2> shots;
struct Moth {
  Vec2 at;
  double base_y;
};
std::vector<Moth> moths;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  if (pressed(Key::fire)) shots.push_back(ship);
  for (Vec2& shot : shots) shot.x += 10;
  if (tick() % 40 == 0) moths.push_back({{660, 0}, random_between(80, 400)});
  for (Moth moth : moths) {
    moth.at.x -= 2;
    moth.at.y = zigzag_y(moth.base_y, 60, moth.at.x);
  }
}

void draw() {
  draw_stars(tick() * 2);
  draw_animated(sprites::ship, ship);
  for (Vec2 s : shots) draw_sprite(sprites::shot, 1, s);
  for (Moth m : moths) draw_animated(sprites::moth, m.at);
}
