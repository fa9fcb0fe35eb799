#include "shmup.h"

double angle = 40;  // slider 0 to 360
int ahead = 10;     // slider 0 to 10
int aside = 5;      // slider 0 to 5

double turned_x(double ahead, double aside, double angle) {
  const double theta = angle * pi / 180;
  return ahead * std::cos(theta) - aside * std::sin(theta);
}

double turned_y(double ahead, double aside, double angle) {
  const double theta = angle * pi / 180;
  return ahead * std::sin(theta) + aside * std::cos(theta);
}

Vec2 helper;

void update() {
  helper.x = turned_x(ahead, aside, angle);
  helper.y = turned_y(ahead, aside, angle);
}

void arrow(Vec2 from, Vec2 to, Colour colour) {
  if (distance(from, to) < 16) return;
  const double a = angle_to(from, to);
  draw_line(from, to - direction(a) * 14, colour, 6);
  fill_triangle(to, to - direction(a + 28) * 22,
                to - direction(a - 28) * 22, colour);
}

const Vec2 pivot = {320, 240};

// One step is drawn 18 px long.
void draw_legs(double degrees, double alpha) {
  const Vec2 corner = pivot + direction(degrees) * ahead * 18;
  const Vec2 end =
      corner + direction(degrees + 90) * aside * 18;
  fill_triangle(pivot, corner, end, faded(blue, alpha / 6));
  arrow(pivot, corner, faded(blue, alpha));
  arrow(corner, end, faded(pink, alpha));
}

void draw() {
  draw_line({0, 240}, {640, 240}, navy, 3);
  draw_line({320, 0}, {320, 480}, navy, 3);
  draw_circle(pivot, hypot(ahead, aside) * 18, slate);
  draw_animated(sprites::ship, pivot);
  draw_animated(sprites::drone, pivot + helper * 18);
  draw_legs(0, 0.35);
  draw_legs(angle * std::min(tick() % 150 / 100.0, 1.0), 0.2);
  draw_legs(angle, 1);
  for (int a = 0; a < angle; a += 2) {
    fill_circle(pivot + direction(a) * 60, 3, orange);
  }

  char numbers[40];
  snprintf(numbers, 40, "(%.1f, %.1f)", helper.x, helper.y);
  draw_text(numbers, {630, 26}, 26, white, Align::right);
  draw_text("ahead", {14, 26}, 28, blue);
  draw_text("aside", {14, 62}, 28, pink);
  draw_text("angle", {14, 98}, 28, orange);
}
