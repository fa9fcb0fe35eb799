// One bullet, used again and again, which curls anticlockwise.
#include "shmup.h"

Vec2 me = {60, 240};
Vec2 foe = {640, 200};
Vec2 pellet = {-99, 0};
Vec2 orb = {-99, -99};
double heading = 0;
void update() {
  if (held(Key::up)) me.y -= 5;
  if (held(Key::down)) me.y += 5;
  if (pressed(Key::fire) && pellet.x < 0) pellet = me;
  if (pellet.x > 0) pellet.x += 12;
  if (pellet.x > 660) pellet.x = -99;
  foe.x -= 2;
  if (tick() % 200 == 30) {
    orb = foe;
    heading = 200;
  }
  heading -= 0.7;
  if (on_screen(orb, 20)) orb += direction(heading) * 2.5;
  bool hit = pellet.x > 0 && distance(pellet, foe) < 26;
  if (hit) {
    pellet.x = -99;
  }
  if (hit || foe.x < -20) foe = {660, random_between(100, 380)};
}
void draw() {
  fill_triangle(me + Vec2{16, 0}, me + Vec2{-12, -12}, me + Vec2{-12, 12}, cyan);
  fill_circle(foe, 18, red);
  if (pellet.x > 0) fill_circle(pellet, 4, white);
  if (on_screen(orb)) fill_circle(orb, 6, orange);
}
