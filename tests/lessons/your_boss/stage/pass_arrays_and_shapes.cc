// Columns as arrays, and four kinds of plain shape.
#include "shmup.h"

const int due[5] = {30, 80, 130, 180, 230};
const double lane[5] = {60, 400, 150, 330, 60};
const int kind[5] = {0, 1, 2, 3, 0};
Vec2 ship = {60, 240};

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
}

void draw() {
  for (int i = 0; i < 5; i++) {
    if (tick() < due[i]) continue;
    Vec2 p = {650.0 - 4 * (tick() - due[i]), lane[i]};
    if (kind[i] == 0) fill_circle(p, 12, red);
    if (kind[i] == 1) fill_rect({p.x - 15, p.y - 15, 30, 30}, green);
    if (kind[i] == 2) fill_triangle(p, p + Vec2{24, -12}, p + Vec2{24, 12}, yellow);
    if (kind[i] == 3) fill_circle(p, 22, blue);
  }
  fill_circle(ship, 10, cyan);
}
