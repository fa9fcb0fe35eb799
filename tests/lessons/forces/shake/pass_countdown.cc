// A fixed jolt for twelve ticks.
#include "shmup.h"

Vec2 me = {60, 240};
Vec2 foe = {640, 200};
Vec2 pellet = {-99, 0};
int rumble = 0;
void update() {
  if (rumble > 0) rumble -= 1;
  if (held(Key::up)) me.y -= 5;
  if (held(Key::down)) me.y += 5;
  if (pressed(Key::fire) && pellet.x < 0) pellet = me;
  if (pellet.x > 0) pellet.x += 12;
  if (pellet.x > 660) pellet.x = -99;
  foe.x -= 2;
  bool hit = pellet.x > 0 && distance(pellet, foe) < 26;
  if (hit) {
    rumble = 12;
    pellet.x = -99;
  }
  if (hit || foe.x < -20) foe = {660, random_between(100, 380)};
}
void draw() {
  if (rumble > 0) shift_picture({random_between(-5, 5), random_between(-5, 5)});
  fill_triangle(me + Vec2{16, 0}, me + Vec2{-12, -12}, me + Vec2{-12, 12}, cyan);
  fill_circle(foe, 18, red);
  if (pellet.x > 0) fill_circle(pellet, 4, white);
}
