// The shot falls by exactly one octave.
#include "shmup.h"

Vec2 ship = {80, 240};
Vec2 moth = {660, 200};
std::vector<Vec2> shots;

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  if (pressed(Key::fire)) {
    shots.push_back(ship);
    play_tone(880, 440, 0.1);
  }
  moth.x -= 2;
  if (moth.x < -20) moth.x = 660;
  for (Vec2& shot : shots) {
    shot.x += 10;
    if (shot.x < 640 && distance(shot, moth) < 24) {
      shot.x = 999;
      moth = {660, random_between(80, 400)};
    }
  }
}

void draw() {
  for (Vec2 shot : shots) draw_sprite(sprites::shot, 1, shot);
  draw_animated(sprites::moth, moth);
  draw_animated(sprites::ship, ship);
}
