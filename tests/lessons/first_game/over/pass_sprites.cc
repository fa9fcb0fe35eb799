// Two lives, and then a screen of its own.
#include "shmup.h"

Vec2 hero = {120, 300};
std::vector<Vec2> missiles;
struct Drone {
  Vec2 at;
  double vy;
};
std::vector<Drone> drones;
int total = 0;
int lives = 2;

void update() {
  if (lives <= 0) return;
  Vec2 way;
  way.x = held(Key::right) - held(Key::left);
  way.y = held(Key::down) - held(Key::up);
  hero += way * 6;
  hero = {keep_inside(hero.x, 20, 640), keep_inside(hero.y, 20, 480)};
  if (held(Key::fire) && tick() % 6 == 0) missiles.push_back(hero + Vec2{30, 0});
  for (Vec2& m : missiles) m.x += 14;
  if (tick() % 70 == 1) drones.push_back({{650, random_between(100, 300)}, 1.5});
  for (Drone& d : drones) {
    if (tick() % 45 == 0) d.vy = -d.vy;
    d.at += Vec2{-1.5, d.vy};
  }
  for (Vec2& m : missiles) {
    auto hit = [&](Drone d) { return m.x < 640 && distance(m, d.at) < 30; };
    if (std::erase_if(drones, hit) == 0) continue;
    m.x = 9999;
    total += 100;
  }
  lives -= std::erase_if(drones, [](Drone d) { return distance(hero, d.at) < 32; });
}

void draw() {
  if (lives <= 0) {
    draw_text("The end", {320, 240}, 48, white, Align::centre);
    return;
  }
  draw_stars(tick());
  draw_sprite(sprites::ship, 0, hero, {.scale = 3});
  for (Vec2 m : missiles) draw_animated(sprites::missile, m);
  for (Drone d : drones) draw_animated(sprites::drone, d.at);
  draw_text(std::to_string(total), {320, 450}, 24, white, Align::centre);
}
