// One bolt at a time.
#include "shmup.h"

Rect me = {30, 230, 30, 16};
Vec2 bolt = {999, 0};

void update() {
  if (held(Key::up))
    me.y -= 3;
  else if (held(Key::down))
    me.y += 3;
  if (held(Key::left) && me.x > 0) me.x -= 3;
  if (held(Key::right) && me.x < 200) me.x += 3;
  if (held(Key::fire) && bolt.x > 640) bolt = {me.x + 30, me.y + 8};
  bolt.x += 12;
}

void draw() {
  fill_rect({0, 0, 640, 480}, navy);
  fill_rect(me, green);
  if (bolt.x < 640) fill_rect({bolt.x, bolt.y - 2, 14, 4}, white);
}
