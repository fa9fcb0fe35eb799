#include "shmup.h"

double speed = 4;  // slider 1 to 10
Vec2 ship = {120, 240};

// Runs 60 times a second. y grows downwards.
void update() {
  if (held(Key::left) && ship.x > 24) ship.x -= speed;
  if (held(Key::right) && ship.x < 616) ship.x += speed;
  if (held(Key::up) && ship.y > 24) ship.y -= speed;
  if (held(Key::down) && ship.y < 456) ship.y += speed;
  if (pressed(Key::fire)) play(Sound::big_shot);
  watch("y", ship.y);
}

// What is drawn later goes on top.
void draw() {
  draw_stars(tick() * 4);
  draw_sprite(sprites::planet, 0, {460, 170}, {.scale = 3});
  if (held(Key::fire)) draw_line(ship, {640, ship.y}, cyan, 5);
  draw_animated(sprites::ship, ship, {.scale = 3});
}
