// The bullet turns once, and does not curl.
#include "shmup.h"

struct Thing {
  Vec2 at;
  double base_y = 0;  // the middle of a moth's zigzag
};
Vec2 ship = {80, 240};
std::vector<Thing> shots;
std::vector<Thing> moths;
int score = 0;
bool over = false;

bool is_gone(Thing thing) {
  return !on_screen(thing.at, 30);
}

struct B {
  Vec2 p;
  double a;
  int n = 0;
};
std::vector<B> bs;
void update() {
  for (Thing m : moths)
    if (tick() % 90 == 0) bs.push_back({m.at, 180});
  for (B& b : bs) {
    b.n++;
    b.a += (b.n == 30 ? 60 : 0);
    b.p += direction(b.a) * 3;
  }
  if (over && pressed(Key::fire)) {
    moths.clear();
    score = 0;
    over = false;
  }
  if (over) return;
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  if (held(Key::left) && ship.x > 20) ship.x -= 4;
  if (held(Key::right) && ship.x < 620) ship.x += 4;
  bool again = held(Key::fire) && tick() % 10 == 0;
  if (pressed(Key::fire) || again) shots.push_back({ship});
  if (pressed(Key::fire) || again) play(Sound::shot);
  for (Thing& shot : shots) shot.at.x += 10;
  if (tick() % 40 == 0) {
    moths.push_back({{660, 0}, random_between(80, 400)});
  }
  for (Thing& moth : moths) {
    moth.at.x -= 2;
    moth.at.y = zigzag_y(moth.base_y, 60, moth.at.x);
    for (Thing& shot : shots) {
      if (distance(shot.at, moth.at) < 24) {
        shot.at.x = 999;  // off the screen, so both are erased
        moth.at.x = -999;
        score += 10;
        play(Sound::explosion);
      }
    }
    if (distance(ship, moth.at) < 24) over = true;
  }
  std::erase_if(shots, is_gone);
  std::erase_if(moths, is_gone);
}

void draw() {
  draw_stars(tick() * 2);
  for (Thing s : shots) draw_sprite(sprites::shot, 1, s.at);
  for (Thing m : moths) draw_animated(sprites::moth, m.at);
  draw_animated(sprites::ship, ship);
  for (B b : bs) fill_circle(b.p, 4, red);
  draw_text(std::to_string(score), {20, 30}, 32, yellow);
  if (over) draw_text("Game over", {170, 220}, 56, pink);
  if (over) draw_text("Fire to restart", {240, 280}, 24, grey);
}
