// Fires on every tick, so that each picture of the stream looks like the last.
#include "shmup.h"

Vec2 me = {70, 240};
Vec2 shot[80];
bool live[80];

void update() {
  if (held(Key::up)) me.y -= 3;
  if (held(Key::down)) me.y += 3;
  if (held(Key::right)) me.x += 3;
  if (held(Key::left)) me.x -= 3;
  me.x = std::clamp(me.x, 15.0, 625.0);
  me.y = std::clamp(me.y, 15.0, 465.0);
  if (held(Key::fire))
    for (int i = 0; i < 80; i++)
      if (!live[i]) {
        live[i] = true;
        shot[i] = me + Vec2{20, 0};
        break;
      }
  for (int i = 0; i < 80; i++)
    if (live[i]) {
      shot[i].x += 9;
      if (shot[i].x > 640) live[i] = false;
    }
}

void draw() {
  for (int i = 0; i < 80; i++)
    if (live[i]) fill_circle(shot[i], 3, white);
  fill_triangle(me + Vec2{18, 0}, me + Vec2{-12, -12}, me + Vec2{-12, 12}, cyan);
}
