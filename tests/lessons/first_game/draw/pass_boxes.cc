// A box on a filled background.
#include "shmup.h"

Rect me = {30, 230, 30, 16};

void update() {}

void draw() {
  fill_rect({0, 0, 640, 480}, navy);
  fill_rect(me, green);
}
