// Left and right in turn, by a little less on each tick.
#include "shmup.h"

double py = 240, ex = 640, ey = 300;
std::vector<Vec2> beams;
double jolt = 0;
void update() {
  jolt *= -0.8;
  py += 3 * (held(Key::down) - held(Key::up));
  if (pressed(Key::fire)) beams.push_back({90, py});
  ex -= 1.5;
  for (Vec2& beam : beams) {
    beam.x += 8;
    if (std::abs(beam.x - ex) < 20 && std::abs(beam.y - ey) < 20) {
      jolt = 10;
      beam.x = 2000;
      ex = -50;
    }
  }
  if (ex < -20) {
    ex = 660;
    ey = random_between(120, 360);
  }
}
void draw() {
  shift_picture({jolt, 0});
  fill_rect({55, py - 10, 30, 20}, green);
  fill_rect({ex - 16, ey - 16, 32, 32}, purple);
  for (Vec2 beam : beams) draw_line(beam, beam + Vec2{10, 0}, yellow, 3);
}
