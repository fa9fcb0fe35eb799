// Spark sprites that count their age upwards.
#include "shmup.h"

Vec2 hero = {80, 240}, drone = {640, 240};
std::vector<Vec2> darts;
struct Ember {
  Vec2 at, v;
  int age = 0;
};
std::vector<Ember> embers;
void update() {
  for (Ember& e : embers) {
    e.v *= 0.92;
    e.at += e.v;
    e.age += 1;
  }
  if (held(Key::up)) hero.y -= 4;
  if (held(Key::down)) hero.y += 4;
  if (pressed(Key::fire)) darts.push_back(hero);
  drone.x -= 2.5;
  for (Vec2& dart : darts) {
    dart.x += 10;
    if (distance(dart, drone) < 24) {
      for (int i = 0; i < 12; ++i)
        embers.push_back({drone, direction(random_between(0, 360)) * random_between(3, 6)});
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
  for (Ember e : embers)
    if (e.age < 45) draw_animated(sprites::spark, e.at);
}
