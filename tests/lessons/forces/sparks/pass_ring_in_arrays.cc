// Eight squares in an even ring, kept in arrays with one timer.
#include "shmup.h"

Vec2 me = {60, 240};
Vec2 foe = {640, 200};
Vec2 pellet = {-99, 0};
Vec2 bits[8], steps[8];
int timer = 0;
void update() {
  if (timer > 0) timer -= 1;
  for (int i = 0; i < 8; ++i) {
    steps[i] *= 0.88;
    bits[i] += steps[i];
  }
  if (held(Key::up)) me.y -= 5;
  if (held(Key::down)) me.y += 5;
  if (pressed(Key::fire) && pellet.x < 0) pellet = me;
  if (pellet.x > 0) pellet.x += 12;
  if (pellet.x > 660) pellet.x = -99;
  foe.x -= 2;
  bool hit = pellet.x > 0 && distance(pellet, foe) < 26;
  if (hit) {
    timer = 25;
    for (int i = 0; i < 8; ++i) {
      bits[i] = foe;
      steps[i] = direction(i * 45) * 6;
    }
    pellet.x = -99;
  }
  if (hit || foe.x < -20) foe = {660, random_between(100, 380)};
}
void draw() {
  fill_triangle(me + Vec2{16, 0}, me + Vec2{-12, -12}, me + Vec2{-12, 12}, cyan);
  fill_circle(foe, 18, red);
  if (pellet.x > 0) fill_circle(pellet, 4, white);
  for (int i = 0; i < 8 && timer > 0; ++i) fill_rect({bits[i].x - 2, bits[i].y - 2, 4, 4}, yellow);
}
