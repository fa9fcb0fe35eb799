// Each row is a wave of weaving enemies with its own speed.
#include "shmup.h"

struct Group {
  int first;
  int count;
  double base;
  double speed;
  Sprite picture;
};
std::vector<Group> plan = {{10, 3, 100, 2, sprites::drone},
                           {90, 2, 380, 3, sprites::spinner},
                           {170, 4, 180, 5, sprites::dart},
                           {260, 1, 300, 1.5, sprites::turret}};
Vec2 ship = {80, 240};

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
}

void draw() {
  draw_stars(tick() * 2);
  for (Group group : plan) {
    for (int i = 0; i < group.count; i++) {
      int age = tick() - spawn_tick(group.first, 25, i);
      Vec2 at = {660 - age * group.speed, zigzag_y(group.base, 30, age * 3)};
      if (age >= 0 && on_screen(at, 30)) draw_animated(group.picture, at);
    }
  }
  draw_animated(sprites::ship, ship);
}
