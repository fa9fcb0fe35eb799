// Chapter 9's path: from a to b, pulled towards c and d.
#include "shmup.h"

// Curve 0 is straight, 1 bends once, and 2 bends twice.
int curve = 2;  // slider 0 to 2
// Easing 0 is steady, 1 is in, 2 is out, and 3 is both.
int easing = 3;           // slider 0 to 3
int duration = 150;       // slider 10 to 600
int enemies = 6;          // slider 1 to 8
int delay = 14;           // slider 0 to 60
double a_x = 620;         // slider 0 to 640
double a_y = 250;         // slider 0 to 280
double c_x = 20;          // slider 0 to 640
double c_y = 270;         // slider 0 to 280
double d_x = 600;         // slider 0 to 640
double d_y = 20;          // slider 0 to 280
double b_x = 80;          // slider 0 to 640
double b_y = 60;          // slider 0 to 280
double scroll_speed = 3;  // slider 0 to 10
double depth = 4;         // slider 1 to 8

int age = 0;  // ticks since the line set off

// From a share of the time to a share of the way.
double eased(double u) {
  if (easing == 1) return ease_in(u);
  if (easing == 2) return ease_out(u);
  if (easing == 3) return ease_in_out(u);
  return u;
}

// x and y are worked out alike, and separately.
double along(double a, double c, double d, double b, double t) {
  if (curve == 0) return mix(a, b, t);
  if (curve == 1) return bezier(a, c, b, t);
  return cubic_bezier(a, c, d, b, t);
}

// Each enemy ends at the next place in the row.
Vec2 point_at(double t, int index) {
  return {along(a_x, c_x, d_x, b_x + index * 36, t),
          along(a_y, c_y, d_y, b_y, t)};
}

Vec2 place_of(int index) {
  double u = time_share(age - index * delay, duration);
  return point_at(eased(u), index);
}

void update() {
  age += 1;
  // They rest for a second, and then fly again.
  if (age >= duration + (enemies - 1) * delay + 60) age = 0;
  watch("x", place_of(0).x);
  watch("y", place_of(0).y);
}

void draw() {
  double scroll = tick() * scroll_speed;
  draw_stars(scroll);
  // The chapter's field is 280 px high. This centres it.
  shift_picture({0, 100});
  double planet_x = parallax_x(480, scroll, depth, 640);
  for (int copy = -1; copy <= 1; copy++) {
    Vec2 planet = {planet_x + copy * 640, 140};
    draw_sprite(sprites::planet, 0, planet, {.scale = 1});
  }
  for (int i = 0; i <= 50; i++) {
    fill_circle(point_at(i / 50.0, 0), 1.5, grey);
  }
  for (int i = 0; i < enemies; i++) {
    draw_animated(sprites::raider, place_of(i), {.scale = 1.5});
  }
}
