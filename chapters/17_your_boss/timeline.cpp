#include "shmup.h"

int cycle = 180;   // slider 100 to 240
int ring_at = 60;  // slider 0 to 99
const int fan_at = 30;

// The remainder counts up, then starts again at 0.
int beat_of(int now, int cycle) {
  return now % cycle;
}

struct Bullet {
  Vec2 at;
  Vec2 velocity;
  Colour colour;
};
std::vector<Bullet> bullets;
Vec2 boss = {480, 160};
int beat = 0;

void volley(int count, double gap, Colour colour) {
  for (int i = 0; i < count; i++) {
    double angle = fan_deg(180, gap, i, count);
    bullets.push_back({boss, direction(angle) * 3, colour});
  }
}

bool is_gone(Bullet bullet) {
  return !on_screen(bullet.at) || bullet.at.y > 310;
}

void update() {
  beat = beat_of(tick(), cycle);
  if (beat == fan_at) volley(5, 12, pink);
  if (beat == ring_at) volley(18, 20, purple);
  for (Bullet& bullet : bullets) bullet.at += bullet.velocity;
  std::erase_if(bullets, is_gone);
  watch("beat", beat);
}

Vec2 on_bar(int ticks, double y) {
  return {50 + ticks * 2.25, y};
}

void mark(int ticks, double y, std::string text, Colour ink) {
  draw_line(on_bar(ticks, 400), on_bar(ticks, y), ink, 4);
  fill_circle(on_bar(ticks, y), 9, ink);
  draw_text(text + std::to_string(ticks),
            on_bar(ticks, y) + Vec2{16, 0}, 26, ink);
}

void draw() {
  draw_animated(sprites::ship, {70, 160});
  draw_sprite(sprites::boss, tick() / 10 % 2, boss);
  for (Bullet b : bullets) fill_circle(b.at, 8, b.colour);
  fill_rect({0, 320, 640, 160}, navy);
  draw_line(on_bar(0, 400), on_bar(cycle, 400), green, 10);
  draw_text(std::to_string(cycle), on_bar(cycle, 370), 26,
            green, Align::centre);
  mark(fan_at, 350, "fan ", pink);
  mark(ring_at, 450, "ring ", purple);
  fill_circle(on_bar(beat, 400), 15, orange);
}
