// Missiles for as long as fire is held.
#include "shmup.h"

Vec2 hero = {120, 300};
std::vector<Vec2> missiles;

void update() {
  Vec2 way;
  way.x = held(Key::right) - held(Key::left);
  way.y = held(Key::down) - held(Key::up);
  hero += way * 6;
  hero = {keep_inside(hero.x, 20, 640), keep_inside(hero.y, 20, 480)};
  if (held(Key::fire) && tick() % 6 == 0) missiles.push_back(hero + Vec2{30, 0});
  for (Vec2& m : missiles) m.x += 14;
}

void draw() {
  draw_stars(tick());
  draw_sprite(sprites::ship, 0, hero, {.scale = 3});
  for (Vec2 m : missiles) draw_animated(sprites::missile, m);
}
