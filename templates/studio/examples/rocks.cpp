// Dodge the rocks. Each one that you pass is a point.
#include "shmup.h"

double speed = 3;  // slider 1 to 8
int count = 12;    // slider 1 to 30
Vec2 ship;
std::vector<Vec2> rocks;
int score = 0;
int wreck_age = 0;  // 0 until the ship crashes

void start() {
  ship = {80, 240};
  score = 0;
  wreck_age = 0;
  rocks.clear();
  for (int i = 0; i < count; i++) {
    double x = 760 + i * 720.0 / count;
    rocks.push_back({x, random_between(0, 480)});
  }
}

void fly() {
  if (held(Key::left) && ship.x > 24) ship.x -= 4;
  if (held(Key::right) && ship.x < 616) ship.x += 4;
  if (held(Key::up) && ship.y > 24) ship.y -= 4;
  if (held(Key::down) && ship.y < 456) ship.y += 4;
  for (Vec2& rock : rocks) {
    rock.x -= speed + score * 0.03;  // faster and faster
    if (distance(rock, ship) < 36) wreck_age = 1;
    if (rock.x < -40) {  // it comes round as a new rock
      rock = {rock.x + 720, random_between(0, 480)};
      score += 1;
      if (score % 10 == 0) play(Sound::pickup);
    }
  }
}

void update() {
  if (wreck_age > 0) wreck_age += 1;
  if (wreck_age == 0) fly();
  if (wreck_age == 1) play(Sound::explosion);
  if (wreck_age > 30 && pressed(Key::fire)) start();
  watch("score", score);
}

void draw() {
  draw_stars(tick() * 2);
  for (Vec2 rock : rocks) {
    fill_circle(rock, 32, orange);
    draw_sprite(sprites::rock, 0, rock, {.angle_deg = rock.x});
  }
  if (wreck_age == 0) draw_animated(sprites::ship, ship);
  if (wreck_age > 0) {
    draw_sprite(sprites::explosion, wreck_age / 4, ship);
    draw_text("Fire to try again", {320, 240}, 32, white,
              Align::centre);
  }
  draw_text(std::to_string(score), {20, 30}, 32, yellow);
}
