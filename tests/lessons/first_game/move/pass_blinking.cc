// A ship of three shapes, which blinks and is not there at first.
#include "shmup.h"

Vec2 me = {70, 240};

void update() {
  if (held(Key::up)) me.y -= 3;
  if (held(Key::down)) me.y += 3;
  if (held(Key::right)) me.x += 3;
  if (held(Key::left)) me.x -= 3;
  me.x = std::clamp(me.x, 15.0, 625.0);
  me.y = std::clamp(me.y, 15.0, 465.0);
}

void draw() {
  if (tick() / 8 % 2 == 1) {
    fill_triangle(me + Vec2{18, 0}, me + Vec2{-12, -12}, me + Vec2{-12, 12}, cyan);
    fill_circle(me, 5, white);
    fill_rect({me.x - 20, me.y - 4, 8, 8}, orange);
  }
}
