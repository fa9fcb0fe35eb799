#include "shmup.h"

int full_life = 30;    // slider 12 to 60
int calm_cycle = 120;  // slider 60 to 180

// Dividing ints drops the fraction.
int boss_phase(int life, int full_life) {
  const int lost = full_life - life;
  return 1 + 3 * lost / full_life;
}

struct Bullet {
  Vec2 at;
  Vec2 velocity;
  Colour colour;
};
std::vector<Bullet> bullets;
Vec2 boss = {480, 220};
int life = 1;
int phase = 1;
int beat = 0;
int ring_at = 0;

void volley(int count, double gap, Colour colour) {
  for (int i = 0; i < count; i++) {
    double angle = fan_deg(180, gap, i, count);
    bullets.push_back({boss, direction(angle) * 3, colour});
  }
}

bool is_gone(Bullet bullet) {
  return bullet.at.y < 100 || !on_screen(bullet.at);
}

void update() {
  life = full_life - tick() / 20 % full_life;
  phase = boss_phase(life, full_life);
  int cycle = calm_cycle / phase;
  ring_at = cycle / 2;
  beat = tick() % cycle;
  if (beat == 0) volley(5, 12, pink);
  if (beat == ring_at) volley(18, 20, purple);
  for (Bullet& bullet : bullets) bullet.at += bullet.velocity;
  std::erase_if(bullets, is_gone);
  watch("cycle", cycle);
}

void draw() {
  draw_animated(sprites::ship, {70, 220});
  draw_sprite(sprites::shot, 1,
              {100.0 + tick() % 20 * 17, 220});
  draw_sprite(sprites::boss, (phase - 1) * 2, boss);
  for (Bullet b : bullets) fill_circle(b.at, 8, b.colour);
  fill_rect({50, 20, 540, 24}, slate);
  fill_rect({50, 20, 540.0 * life / full_life, 24}, cyan);
  fill_rect({0, 340, 640, 140}, navy);
  for (int i = 1; i <= 3; i++) {
    double x = 590 - i * 180;
    double y = 326 + i * 42;
    Colour ink = i == phase ? yellow : grey;
    std::string name = "phase " + std::to_string(i);
    fill_rect({x - 3, 18, 6, 28}, night);
    draw_text(name, {x + 90, 70}, 26, ink, Align::centre);
    draw_text(name, {24, y}, 26, ink);
    draw_line({150, y}, {150 + 2.5 * calm_cycle / i, y},
              i == phase ? green : slate, 10);
  }
  double y = 326 + phase * 42;
  fill_circle({150, y}, 11, pink);
  fill_circle({150 + 2.5 * ring_at, y}, 11, purple);
  fill_circle({150 + 2.5 * beat, y}, 13, orange);
}
