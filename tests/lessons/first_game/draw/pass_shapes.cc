// A triangle at two plain numbers.
#include "shmup.h"

double px = 60;
double py = 200;

void update() {}

void draw() {
  fill_triangle({px + 16, py}, {px - 12, py - 12}, {px - 12, py + 12}, cyan);
}
