#include "shmup.h"

int px = 5;       // slider -2 to 15
int py = 3;       // slider 0 to 5
int length = 10;  // slider 0 to 12

// This laser is level, so the shadow is px.
double laser_gap(double px, double py, double length) {
  const double along = std::clamp(px, 0.0, length);
  return std::sqrt(pow(px - along, 2) + pow(py, 2));
}

double gap = 0;

void update() {
  gap = laser_gap(px, py, length);
  watch("gap", gap);
}

// One square of the grid is 32 px.
Vec2 place(double x, double y) {
  return {112 + x * 32, 176 + y * 32};
}

void label(std::string name, double n, double x, Colour c) {
  char number[20];
  snprintf(number, 20, "%.3g", n);
  draw_text(name, {x, 36}, 28, c, Align::right);
  draw_text(number, {x + 12, 36}, 28, c);
}

void draw() {
  for (int i = -5; i <= 16; ++i) {
    draw_line(place(i, -6), place(i, 10), navy);
    draw_line(place(-4, i), place(17, i), navy);
  }
  const Vec2 gun = place(0, 0);
  const Vec2 end = place(length, 0);
  const Vec2 ship = place(px, py);
  draw_line(place(-4, 0), place(17, 0), slate, 3);
  draw_line(gun, end, faded(pink, 0.3), 26);
  draw_line(gun, end, pink, 10);
  draw_animated(sprites::turret, gun);

  // A ripple grows until it is as wide as the gap.
  const double grown = std::min(tick() % 120 / 60.0, 1.0);
  fill_circle(ship, gap * 32 * grown, faded(green, 0.12));
  draw_circle(ship, gap * 32, green);
  const double side = sqrt(std::max(gap * gap - py * py, 0.0));
  const Vec2 spot = place(px < 0 ? px + side : px - side, 0);
  draw_line(ship, place(px, 0), faded(cyan, 0.6), 3);
  draw_line(place(px, 0), spot, faded(cyan, 0.6), 3);
  draw_line(ship, spot, green, 7);
  fill_circle(place(px, 0), 12, cyan);
  fill_circle(spot, 8, green);
  draw_animated(sprites::ship, ship);

  label("length =", length, 130, pink);
  label("shadow =", px, 365, cyan);
  label("gap =", gap, 548, green);
}
