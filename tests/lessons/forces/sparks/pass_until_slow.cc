// Dots with plain x and y, which show until they are nearly still.
#include "shmup.h"

double py = 240, ex = 640, ey = 300;
std::vector<Vec2> beams;
struct Dot {
  double x, y, vx, vy;
};
std::vector<Dot> dots;
void update() {
  for (Dot& d : dots) {
    d.vx *= 0.95;
    d.vy *= 0.95;
    d.x += d.vx;
    d.y += d.vy;
  }
  py += 3 * (held(Key::down) - held(Key::up));
  if (pressed(Key::fire)) beams.push_back({90, py});
  ex -= 1.5;
  for (Vec2& beam : beams) {
    beam.x += 8;
    if (std::abs(beam.x - ex) < 20 && std::abs(beam.y - ey) < 20) {
      for (int i = 0; i < 20; ++i)
        dots.push_back({ex, ey, random_between(-4, 4), random_between(-4, 4)});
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
  for (Dot d : dots)
    if (std::hypot(d.vx, d.vy) > 0.3) fill_circle({d.x, d.y}, 2, pink);
}
