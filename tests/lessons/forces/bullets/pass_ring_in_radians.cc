// A ring in arrays, turned in radians, which lasts for two seconds.
#include "shmup.h"

double py = 240, ex = 640, ey = 300;
std::vector<Vec2> beams;
double bx[6], by[6], theta[6];
int left = 0;
void update() {
  py += 3 * (held(Key::down) - held(Key::up));
  if (pressed(Key::fire)) beams.push_back({90, py});
  ex -= 1.5;
  if (tick() % 180 == 90) {
    left = 120;
    for (int i = 0; i < 6; ++i) {
      bx[i] = ex;
      by[i] = ey;
      theta[i] = i * pi / 3;
    }
  }
  if (left > 0) left -= 1;
  for (int i = 0; i < 6; ++i) {
    theta[i] += 0.03;
    bx[i] += 2 * std::cos(theta[i]);
    by[i] += 2 * std::sin(theta[i]);
  }
  for (Vec2& beam : beams) {
    beam.x += 8;
    if (std::abs(beam.x - ex) < 20 && std::abs(beam.y - ey) < 20) {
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
  fill_rect({55, py - 10, 30, 20}, green);
  fill_rect({ex - 16, ey - 16, 32, 32}, purple);
  for (Vec2 beam : beams) draw_line(beam, beam + Vec2{10, 0}, yellow, 3);
  for (int i = 0; i < 6 && left > 0; ++i) draw_circle({bx[i], by[i]}, 5, pink);
}
