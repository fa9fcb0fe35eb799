// The angle never changes.
#include "shmup.h"

Vec2 hero = {80, 240}, drone = {640, 240};
std::vector<Vec2> darts;
struct Orb {
  Vec2 at;
  double deg;
};
std::vector<Orb> orbs;
void update() {
  if (held(Key::up)) hero.y -= 4;
  if (held(Key::down)) hero.y += 4;
  if (pressed(Key::fire)) darts.push_back(hero);
  drone.x -= 2.5;
  if (tick() % 60 == 0) orbs.push_back({drone, 150});
  for (Orb& o : orbs) o.at += direction(o.deg) * 3;
  for (Vec2& dart : darts) {
    dart.x += 10;
    if (distance(dart, drone) < 24) {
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
  for (Orb o : orbs) draw_animated(sprites::bullet, o.at);
}
