#include "shmup.h"

// Variables out here last from tick to tick.
Vec2 dot = {320, 240};

// Runs 60 times a second. Move things here.
void update() {
  if (held(Key::right)) dot.x += 3;
  // Your turn: left, up and down.
}

// Shows the variables. It cannot change them.
void draw() {
  fill_circle(dot, 12, cyan);
}
