// Each press starts the one shot afresh. The enemy and its sparks are all discs.
#include "shmup.h"

struct Foe {
  double x;
  double y;
  double base_y = 0;
  int hp = 1;
  int kind = 0;
};
struct Spark {
  Vec2 p;
  Vec2 v;
  int life = 30;
};
Vec2 me = {70, 240};
int score = 0;
int lives = 1;
int safe = 0;
int t = 0;
std::vector<Foe> foes;
bool gone(Foe p) {
  return p.x < -30 || p.x > 700;
}
bool out(Spark q) {
  return q.life <= 0 || !on_screen(q.p, 40);
}
std::vector<Spark> sparks;
Vec2 shot;
bool live;
Colour tint[4] = {red, green, blue, purple};

void update() {
  if (lives <= 0) return;
  t++;
  safe--;
  for (Spark& s : sparks) {
    s.v *= 0.93;
    s.p += s.v;
    s.life--;
  }
  std::erase_if(sparks, out);
  if (held(Key::up)) me.y -= 3;
  if (held(Key::down)) me.y += 3;
  if (held(Key::right)) me.x += 3;
  if (held(Key::left)) me.x -= 3;
  me.x = std::clamp(me.x, 15.0, 625.0);
  me.y = std::clamp(me.y, 15.0, 465.0);
  if (pressed(Key::fire)) {
    live = true;
    shot = me + Vec2{20, 0};
  }
  if (live) {
    shot.x += 9;
    if (shot.x > 640) live = false;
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
    if (live && f.hp > 0 && distance(shot, at) < 25) {
      live = false;
      f.hp--;
      if (f.hp == 0) {
        score += 10;
        for (int j = 0; j < 8; j++)
          sparks.push_back({at, direction(random_between(0, 360)) * random_between(2, 6)});
        f.x = -99;
      }
    }
    if (safe <= 0 && distance(me, at) < 26) {
      lives--;
      safe = 90;
    }
  }
  std::erase_if(foes, gone);
}

void draw() {
  if (live) fill_circle(shot, 3, white);
  for (Foe f : foes) {
    Vec2 at = {f.x, f.y};
    fill_circle(at, 16, f.hp == 2 ? orange : tint[f.kind]);
  }
  for (Spark s : sparks) fill_circle(s.p, 2, white);
  if (safe <= 0 || lives <= 0 || safe / 6 % 2 == 0) {
    fill_triangle(me + Vec2{18, 0}, me + Vec2{-12, -12}, me + Vec2{-12, 12}, cyan);
  }
  draw_text("Score " + std::to_string(score), {20, 20}, 20, white);
  if (lives <= 0) draw_text("The end", {240, 240}, 40, red);
}
