// One box that comes back at a new height.
#include "shmup.h"

Rect me = {30, 230, 30, 16};
Vec2 bolt = {999, 0};
Vec2 foe = {640, 0};
double base = 150;

void update() {
  if (held(Key::up))
    me.y -= 3;
  else if (held(Key::down))
    me.y += 3;
  if (held(Key::left) && me.x > 0) me.x -= 3;
  if (held(Key::right) && me.x < 200) me.x += 3;
  if (held(Key::fire) && bolt.x > 640) bolt = {me.x + 30, me.y + 8};
  bolt.x += 12;
  foe.x -= 4;
  if (foe.x < -30) {
    foe.x = 640;
    base = random_between(100, 380);
  }
  foe.y = zigzag_y(base, 30, tick() * 5);
}

void draw() {
  fill_rect({0, 0, 640, 480}, navy);
  fill_rect(me, green);
  if (bolt.x < 640) fill_rect({bolt.x, bolt.y - 2, 14, 4}, white);
  fill_rect({foe.x - 14, foe.y - 14, 28, 28}, orange);
}
