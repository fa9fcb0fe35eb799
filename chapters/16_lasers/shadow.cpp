#include "shmup.h"

double angle = 0;  // slider -180 to 180
int vx = 4;        // slider -4 to 4
int vy = -3;       // slider -3 to 3

// The dot product of v and u.
double dot(double vx, double vy, double ux, double uy) {
  return vx * ux + vy * uy;
}

Vec2 u;
double shadow = 0;

void update() {
  u = direction(angle);  // always 1 long
  shadow = dot(vx, vy, u.x, u.y);
  watch("shadow", shadow);
}

void arrow(Vec2 from, Vec2 to, Colour colour) {
  if (distance(from, to) < 16) return;
  const double a = angle_to(from, to);
  draw_line(from, to - direction(a) * 14, colour, 6);
  fill_triangle(to, to - direction(a + 28) * 22,
                to - direction(a - 28) * 22, colour);
}

void draw() {
  const Vec2 start = {320, 240};
  const Vec2 v = {vx * 48.0, vy * 48.0};
  const Vec2 flat = u * shadow * 48;
  for (double i = -288; i <= 288; i += 48) {
    draw_line({320 + i, 0}, {320 + i, 480}, navy);
    draw_line({0, 240 + i}, {640, 240 + i}, navy);
  }
  draw_line(start - u * 400, start + u * 400, slate, 4);

  // Light falls square on to the line.
  fill_triangle(start, start + v, start + flat,
                faded(cyan, 0.15));
  for (int i = 1; i <= 6; ++i) {
    const Vec2 top = start + v * i / 6;
    const Vec2 fall = (flat - v) * i / 6;
    draw_line(top, top + fall, faded(cyan, 0.35), 2);
    fill_circle(top + fall * (tick() % 90) / 90, 4, cyan);
  }
  draw_animated(sprites::turret, start, {.scale = 1.5});
  draw_line(start, start + flat, cyan, 16);
  draw_animated(sprites::ship, start + v * 1.15);
  arrow(start, start + v, yellow);
  draw_line(start, start + u * 40, night, 10);
  arrow(start, start + u * 48, purple);

  char number[20];
  snprintf(number, 20, "%.1f", shadow);
  fill_rect({0, 440, 640, 40}, night);
  draw_text("arrow v", {20, 460}, 28, yellow);
  draw_text("direction u", {190, 460}, 28, purple);
  draw_text("shadow =", {545, 460}, 28, cyan, Align::right);
  draw_text(number, {558, 460}, 28, cyan);
}
