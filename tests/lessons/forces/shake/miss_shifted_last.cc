// The picture is shifted after everything has been drawn.
#include "shmup.h"

Vec2 hero = {80, 240}, drone = {640, 240};
std::vector<Vec2> darts;
double quake = 0;
void update() {
  quake *= 0.85;
  if (held(Key::up)) hero.y -= 4;
  if (held(Key::down)) hero.y += 4;
  if (pressed(Key::fire)) darts.push_back(hero);
  drone.x -= 2.5;
  for (Vec2& dart : darts) {
    dart.x += 10;
    if (distance(dart, drone) < 24) {
      quake = 8;
      dart.x = 2000;
      drone.x = -50;
    }
  }
  if (drone.x < -20) drone = {660, random_between(100, 380)};
}
void draw() {
  draw_stars(tick());
  draw_animated(sprites::ship, hero);
  draw_animated(sprites::drone, drone);
  for (Vec2 dart : darts) draw_sprite(sprites::shot, 0, dart);
  shift_picture({random_between(-quake, quake), random_between(-quake, quake)});
}
