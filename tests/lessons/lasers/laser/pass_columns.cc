// Two upright beams in an array, each with a short warning.
#include "shmup.h"

Vec2 ship = {80, 240};
struct Column {
  double x;
  int wait;
};
Column columns[2] = {{200, 90}, {400, 150}};

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  for (Column& c : columns) {
    c.wait -= 1;
    if (c.wait < -20) c = {random_between(150, 600), 120};
  }
}

void draw() {
  fill_circle(ship, 10, cyan);
  for (Column c : columns) {
    if (c.wait < 30)
      draw_line({c.x, 0}, {c.x, 480}, green,
                c.wait > 0 ? 1 : 10);
  }
}
