// A flower of bullets. Move the sliders to grow your own,
// then see how long you can stay inside it.
#include "shmup.h"

int petals = 6;      // slider 1 to 12
double sway = 38;    // slider 0 to 90
double twist = 0.9;  // slider -10 to 10
double curl = 0.12;  // slider -0.5 to 0.5
double speed = 1.6;  // slider 1 to 4

struct Bullet {
  Vec2 at;
  double angle = 0;
  int colour = 0;
  int age = 0;
};

Vec2 centre = {340, 240};
Vec2 ship = {40, 440};
std::vector<Bullet> bullets;
int alive_for = 0;  // ticks
bool hit = false;

// Two rings swing opposite ways, and cross to make petals.
void bloom(int volley) {
  double turn = spiral_deg(0, twist, volley);
  double swing = circle_height(sway, volley * 10);
  for (int i = 0; i < petals; i++) {
    double angle = ring_deg(turn, i, petals);
    bullets.push_back({centre, angle + swing, 0});
    bullets.push_back({centre, angle - swing, 2});
  }
}

void fly() {
  if (held(Key::left) && ship.x > 12) ship.x -= 4;
  if (held(Key::right) && ship.x < 628) ship.x += 4;
  if (held(Key::up) && ship.y > 12) ship.y -= 4;
  if (held(Key::down) && ship.y < 468) ship.y += 4;
  alive_for += 1;
  for (Bullet bullet : bullets) {
    if (distance(bullet.at, ship) < 5) hit = true;
  }
  if (hit) play(Sound::hurt);
}

bool is_gone(Bullet bullet) {
  return !on_screen(bullet.at, 40) || bullet.age > 400;
}

void update() {
  if (tick() % 6 == 0) bloom(tick() / 6);
  if (tick() % 108 == 6) play(Sound::ring);
  for (Bullet& bullet : bullets) {
    bullet.at += direction(bullet.angle) * speed;
    bullet.angle += curl;
    bullet.age += 1;
  }
  std::erase_if(bullets, is_gone);
  if (!hit) {
    fly();
  } else if (pressed(Key::fire)) {
    bullets.clear();
    alive_for = 0;
    hit = false;
  }
  watch("seconds", alive_for / 60.0);
}

void draw() {
  draw_stars(tick() * 0.5);
  for (Bullet bullet : bullets) {
    double size = 0.8 + bullet.age * 0.004;
    draw_sprite(sprites::bullet, bullet.colour, bullet.at,
                {.scale = size});
  }
  draw_animated(sprites::turret, centre, {.scale = 1.5});
  draw_animated(sprites::ship, ship, {.scale = 1});
  fill_circle(ship, 3, white);  // only this dot can be hit
  draw_text(std::to_string(alive_for / 60), {20, 30}, 32,
            yellow);
  if (hit) {
    draw_sprite(sprites::explosion, 4, ship);
    draw_text("Fire to try again", {80, 30}, 24, white);
  }
}
