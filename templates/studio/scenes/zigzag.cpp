// Chapter 2's wave: x goes straight while y follows a circle.
#include "shmup.h"

double amplitude = 50;     // slider 0 to 200
double base_y = 240;       // slider 0 to 480
double angular_speed = 5;  // slider 0.5 to 30
double speed = 2;          // slider 0 to 10
double phase = 0;          // slider 0 to 360
int enemies = 1;           // slider 1 to 8
double phase_gap = 45;     // slider 0 to 360

int age = 0;  // ticks since the line set off

// Each enemy is a little behind the one in front.
Vec2 place_of(int index) {
  double x = 600 + index * 50 - speed * age;
  double angle = phase + angular_speed * age;
  angle -= index * phase_gap;
  return {x, zigzag_y(base_y, amplitude, angle)};
}

void update() {
  age += 1;
  // When the last has left, they all come again.
  if (place_of(enemies - 1).x < -40) age = 0;
  watch("x", place_of(0).x);
  watch("y", place_of(0).y);
}

void draw() {
  draw_stars(tick());
  draw_line({0, base_y}, {640, base_y}, slate);
  for (int i = 0; i < enemies; i++) {
    draw_animated(sprites::moth, place_of(i));
  }
}
