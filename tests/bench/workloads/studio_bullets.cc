// Chapter 11's crowd as a learner would write it: each bullet is moved, tested and drawn.
#include "shmup.h"

struct Bullet {
  double x, y, vx, vy;
  bool hit = false;
};
std::vector<Bullet> bullets;
Vec2 ship = {320, 240};

void start() {
  for (int i = 0; i < 10000; ++i) {
    Vec2 way = direction(random_between(0, 360));
    bullets.push_back({random_between(0, 640), random_between(0, 480), way.x, way.y});
  }
}

void update() {
  int hits = 0;
  for (Bullet& b : bullets) {
    b.x += b.vx;
    b.y += b.vy;
    if (b.x < 0 || b.x > 640) b.vx = -b.vx;
    if (b.y < 0 || b.y > 480) b.vy = -b.vy;
    b.hit = circles_hit(b.x, b.y, 2, ship.x, ship.y, 20);
    if (b.hit) hits += 1;
  }
  watch("hits", hits);
}

void draw() {
  for (const Bullet& b : bullets) {
    if (b.hit) {
      fill_circle({b.x, b.y}, 2, red);
    } else {
      fill_circle({b.x, b.y}, 2, cyan);
    }
  }
  draw_animated(sprites::ship, ship);
}
