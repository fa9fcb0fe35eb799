#include "shmup.h"

struct Thing {
  Vec2 at;
  double base_y = 0;  // the middle of a moth's zigzag
};
Vec2 ship = {80, 240};
std::vector<Thing> shots;
std::vector<Thing> moths;

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  if (held(Key::left) && ship.x > 20) ship.x -= 4;
  if (held(Key::right) && ship.x < 620) ship.x += 4;
  bool again = held(Key::fire) && tick() % 10 == 0;
  if (pressed(Key::fire) || again) shots.push_back({ship});
  if (pressed(Key::fire) || again) play(Sound::shot);
  for (Thing& shot : shots) shot.at.x += 10;
  if (tick() % 40 == 0) {
    moths.push_back({{660, 0}, random_between(80, 400)});
  }
  for (Thing& moth : moths) {
    moth.at.x -= 2;
    moth.at.y = zigzag_y(moth.base_y, 60, moth.at.x);
  }
}

void draw() {
  draw_stars(tick() * 2);
  for (Thing s : shots) draw_sprite(sprites::shot, 1, s.at);
  for (Thing m : moths) draw_animated(sprites::moth, m.at);
  draw_animated(sprites::ship, ship);
}
