#include "shmup.h"

void update() {
  // Change things here.
}

void draw() {
  // Show things here.
}
