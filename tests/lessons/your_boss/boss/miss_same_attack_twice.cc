// Both beats fire the same fan.
#include "shmup.h"

struct Orb {
  Vec2 at;
  double angle = 0;
};
std::vector<Orb> orbs;
Vec2 ship = {80, 240};
Vec2 boss = {520, 240};

bool is_away(Orb orb) {
  return !on_screen(orb.at, 30);
}

void volley(int n, double gap) {
  double a = angle_to(boss, ship) - gap * (n - 1) / 2;
  for (int i = 0; i < n; i++) orbs.push_back({boss, a + gap * i});
}

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  int beat = tick() % 180;
  if (beat == 30) volley(5, 12);
  if (beat == 90) volley(5, 12);
  for (Orb& orb : orbs) orb.at += direction(orb.angle) * 3;
  std::erase_if(orbs, is_away);
}

void draw() {
  draw_sprite(sprites::boss, 0, boss);
  for (Orb orb : orbs) fill_circle(orb.at, 6, pink);
  draw_animated(sprites::ship, ship);
}
