// A box that keeps to the left.
#include "shmup.h"

Rect me = {30, 230, 30, 16};

void update() {
  if (held(Key::up))
    me.y -= 3;
  else if (held(Key::down))
    me.y += 3;
  if (held(Key::left) && me.x > 0) me.x -= 3;
  if (held(Key::right) && me.x < 200) me.x += 3;
}

void draw() {
  fill_rect({0, 0, 640, 480}, navy);
  fill_rect(me, green);
}
