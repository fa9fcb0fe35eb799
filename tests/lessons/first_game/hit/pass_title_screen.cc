// Waits for fire before it begins.
#include "shmup.h"

struct Foe {
  double x;
  double y;
  double base_y = 0;
  int hp = 1;
  int kind = 0;
};
Vec2 me = {70, 240};
int score = 0;
int t = 0;
std::vector<Foe> foes;
bool gone(Foe p) {
  return p.x < -30 || p.x > 700;
}
bool started = false;
Vec2 shot[80];
bool live[80];
Colour tint[4] = {red, green, blue, purple};

void update() {
  if (!started) {
    if (pressed(Key::fire)) started = true;
    return;
  }
  t++;
  if (held(Key::up)) me.y -= 3;
  if (held(Key::down)) me.y += 3;
  if (held(Key::right)) me.x += 3;
  if (held(Key::left)) me.x -= 3;
  me.x = std::clamp(me.x, 15.0, 625.0);
  me.y = std::clamp(me.y, 15.0, 465.0);
  if (pressed(Key::fire))
    for (int i = 0; i < 80; i++)
      if (!live[i]) {
        live[i] = true;
        shot[i] = me + Vec2{20, 0};
        break;
      }
  for (int i = 0; i < 80; i++)
    if (live[i]) {
      shot[i].x += 9;
      if (shot[i].x > 640) live[i] = false;
    }
  if (t % 50 == 1) {
    Foe f = {650, 0};
    f.base_y = random_between(90, 390);
    f.kind = 0;
    foes.push_back(f);
  }
  for (Foe& f : foes) {
    f.x -= 2;
    f.y = f.base_y + 40 * std::sin(f.x / 45.0);
    Vec2 at = {f.x, f.y};
    for (int i = 0; i < 80; i++)
      if (live[i] && f.hp > 0 && distance(shot[i], at) < 25) {
        live[i] = false;
        f.hp--;
        if (f.hp == 0) {
          score += 10;
          f.x = -99;
        }
      }
  }
  std::erase_if(foes, gone);
}

void draw() {
  if (!started) {
    draw_text("Press fire", {200, 200}, 40, white);
    return;
  }
  for (int i = 0; i < 80; i++)
    if (live[i]) fill_circle(shot[i], 3, white);
  for (Foe f : foes) {
    Vec2 at = {f.x, f.y};
    fill_circle(at, 16, f.hp == 2 ? orange : tint[f.kind]);
  }
  fill_triangle(me + Vec2{18, 0}, me + Vec2{-12, -12}, me + Vec2{-12, 12}, cyan);
  draw_text("Score " + std::to_string(score), {20, 20}, 20, white);
}
