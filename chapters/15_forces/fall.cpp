#include "shmup.h"

double gravity = 0.5;  // slider 0.2 to 0.6

// The average of the first and last speed, times the ticks.
double fallen(double gravity, int ticks) {
  const double last = gravity * ticks;
  return (gravity + last) / 2 * ticks;
}

std::vector<double> moves;
double y = 0;
double mark = 0;

void update() {
  // Slow motion: replay the fall, a little longer each time.
  int ticks = std::min(1 + tick() % 300 / 18, 10);
  mark = fallen(gravity, ticks);
  moves.clear();
  double vy = 0;
  y = 0;
  for (int i = 0; i < ticks; ++i) {
    double before = y;
    vy += gravity;
    y += vy;
    moves.push_back(y - before);
  }
  watch("y", y);
}

void label(double number, Vec2 at, double size, Colour colour) {
  char text[32];
  std::snprintf(text, 32, "%.1f", number);
  draw_text(text, at, size, colour, Align::centre);
}

void draw() {
  const double zoom = 11;
  draw_text("vy on each tick", {20, 30}, 26, cyan);
  draw_line({14, 60}, {626, 60}, slate, 3);
  double x = 20;
  double top = 60;
  for (double move : moves) {
    double h = move * zoom;
    fill_rect({x, top, 500 - x, h}, faded(cyan, 0.07));
    draw_line({x, top + h}, {500, top + h}, slate);
    fill_rect({x, top, 42, h}, cyan);
    fill_rect({500, top, 18, h - 1}, green);
    top += h;
    label(move, {x + 21, top + 18}, 22, cyan);
    x += 46;
  }
  double mark_y = 60 + mark * zoom;
  draw_line({490, mark_y}, {630, mark_y}, white, 2);
  draw_animated(sprites::bullet, {509, top}, {.scale = 3});
  draw_text("y", {509, 30}, 26, green, Align::centre);
  label(y, {582, top - 20}, 32, green);
}
