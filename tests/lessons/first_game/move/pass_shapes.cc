// Slow, and with no edges.
#include "shmup.h"

double px = 60;
double py = 200;

void update() {
  if (held(Key::up)) py -= 2;
  if (held(Key::down)) py += 2;
  if (held(Key::left)) px -= 2;
  if (held(Key::right)) px += 2;
}

void draw() {
  fill_triangle({px + 16, py}, {px - 12, py - 12}, {px - 12, py + 12}, cyan);
}
