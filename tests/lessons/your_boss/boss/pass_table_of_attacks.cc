// A swaying boss reads slow rings of sprites from a table.
#include "shmup.h"

struct Attack {
  int beat;
  int count;
};
struct Seed {
  Vec2 at;
  Vec2 step;
};
std::vector<Attack> song = {{60, 6}, {140, 10}, {220, 24}};
std::vector<Seed> seeds;
Vec2 ship = {80, 240};
Vec2 queen = {480, 240};

bool is_far(Seed seed) {
  return !on_screen(seed.at, 20);
}

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  queen.y = zigzag_y(240, 100, tick());
  for (Attack attack : song) {
    if (tick() % 300 != attack.beat) continue;
    for (int i = 0; i < attack.count; i++) {
      seeds.push_back({queen, direction(ring_deg(7, i, attack.count)) * 1.5});
    }
  }
  for (Seed& seed : seeds) seed.at += seed.step;
  std::erase_if(seeds, is_far);
}

void draw() {
  draw_stars(tick());
  draw_animated(sprites::spinner, queen, {.scale = 5});
  for (Seed seed : seeds) draw_animated(sprites::bullet, seed.at);
  draw_animated(sprites::ship, ship);
}
