#include "shmup.h"

double tilt = 0;  // slider -25 to 15
double push = 2;  // slider 0 to 2

// The velocity after the bounce: its y, or its x.
double bounced(double v, double n, double shadow, double push) {
  return v - push * shadow * n;
}

const Vec2 v = {3, 4};
Vec2 n, after;

void update() {
  n = direction(tilt - 90);  // out of the floor
  const double shadow = v.x * n.x + v.y * n.y;
  after.y = bounced(v.y, n.y, shadow, push);
  after.x = bounced(v.x, n.x, shadow, push);
  watch("after_x", after.x);
}

void arrow(Vec2 from, Vec2 to, Colour colour) {
  if (distance(from, to) < 16) return;
  const double a = angle_to(from, to);
  draw_line(from, to - direction(a) * 14, colour, 6);
  fill_triangle(to, to - direction(a + 28) * 22,
                to - direction(a - 28) * 22, colour);
}

void draw() {
  const Vec2 hit = {300, 270};
  const Vec2 along = direction(tilt) * 900;
  fill_triangle(hit - along, hit + along, hit - n * 900, navy);
  draw_line(hit - along, hit + along, grey, 4);
  draw_animated(sprites::moth, {300, 40});

  // Where the ball would go with no floor, and the push back.
  const Vec2 sunk = hit + v * 40;
  const Vec2 out = hit + after * 40;
  const Vec2 halfway =
      sunk + (out - sunk) / std::max(push, 1.0);
  arrow(hit, sunk, faded(yellow, 0.35));
  arrow(sunk, halfway, cyan);
  arrow(halfway, out, cyan);
  arrow(hit - v * 40, hit, yellow);
  arrow(hit, out, green);
  arrow(hit, hit + n * 56, purple);

  const double t = (tick() % 150 - 75) * 0.6;
  const Vec2 ball = hit + (t < 0 ? v : after) * t;
  fill_circle(ball, 20, faded(white, 0.25));
  fill_circle(ball, 12, white);

  char numbers[40];
  snprintf(numbers, 40, "(%.1f, %.1f)", after.x, after.y);
  draw_text("v (3, 4)", {20, 36}, 28, yellow);
  draw_text(numbers, {620, 36}, 28, green, Align::right);
  draw_text("normal n", {20, 450}, 28, purple);
  draw_text("shadows of v", {620, 450}, 28, cyan, Align::right);
}
