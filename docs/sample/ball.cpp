#include "shmup.h"

double speed = 2;  // slider 0 to 10

double distance_flown(double speed, int ticks) {
  return speed * ticks;
}

double x = 0;

void update() {
  x = distance_flown(speed, tick() % 120);
  watch("x", x);
}

void draw() {
  fill_circle({x, 240}, 12, cyan);
}
