#include "shmup.h"

struct Thing {
  Vec2 at;
};
Vec2 ship = {80, 240};
std::vector<Thing> shots;

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  if (held(Key::left) && ship.x > 20) ship.x -= 4;
  if (held(Key::right) && ship.x < 620) ship.x += 4;
  bool again = held(Key::fire) && tick() % 10 == 0;
  if (pressed(Key::fire) || again) shots.push_back({ship});
  if (pressed(Key::fire) || again) play(Sound::shot);
  for (Thing& shot : shots) shot.at.x += 10;
}

void draw() {
  draw_stars(tick() * 2);
  for (Thing s : shots) draw_sprite(sprites::shot, 1, s.at);
  draw_animated(sprites::ship, ship);
}
