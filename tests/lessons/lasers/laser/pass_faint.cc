// An aimed line that keeps its width, faint and then solid.
#include "shmup.h"

Vec2 ship = {80, 240};
const Vec2 eye = {600, 60};
Vec2 end;

void update() {
  if (held(Key::up)) ship.y -= 4;
  if (held(Key::down)) ship.y += 4;
  if (held(Key::left)) ship.x -= 4;
  if (held(Key::right)) ship.x += 4;
  if (tick() % 200 == 50)
    end = eye + direction(angle_to(eye, ship)) * 800;
}

void draw() {
  draw_animated(sprites::ship, ship);
  draw_animated(sprites::turret, eye);
  const int t = tick() % 200;
  if (t >= 50 && t < 130)
    draw_line(eye, end, faded(red, t < 100 ? 0.2 : 1), 12);
}
