// Chapter 8's gun, and a ship to dodge it with.
#include "shmup.h"

// Shape 0 is a ring, and shape 1 is a fan.
int shape = 0;             // slider 0 to 1
int count = 5;             // slider 1 to 72
double fan_step = 15;      // slider 0 to 90
double start_deg = 0;      // slider 0 to 360
double twist_deg = 7;      // slider -180 to 180
int mirror = 1;            // slider 0 to 1
int aimed = 0;             // slider 0 to 1
int interval = 6;          // slider 2 to 180
int layers = 1;            // slider 1 to 6
double speed = 1.6;        // slider 0.5 to 8
double speed_step = 0.3;   // slider 0 to 1.5
double bullet_radius = 5;  // slider 2 to 16
double ship_radius = 3;    // slider 1 to 20
int has_ship = 1;          // slider 0 to 1
double gun_x = 380;        // slider 20 to 620
double gun_y = 180;        // slider 20 to 340
double ship_x = 110;       // slider 12 to 628
double ship_y = 180;       // slider 12 to 348

struct Bullet {
  Vec2 at;
  Vec2 velocity;
  int colour = 0;
  int number = 0;  // how many were fired before it
  bool gone = false;
};

Vec2 gun = {gun_x, gun_y};
Vec2 ship = {ship_x, ship_y};
std::vector<Bullet> bullets;
int fired = 0;
int hits = 0;

// Several bullets at one angle, each with its own speed.
void fire_stack(double angle, int colour) {
  for (int layer = 0; layer < layers; layer++) {
    double pace = stack_speed(speed, speed_step, layer);
    Vec2 velocity = direction(angle) * pace;
    bullets.push_back({gun, velocity, colour, fired});
    fired += 1;
  }
}

void fire_volley(double twist, int colour) {
  double base = spiral_deg(start_deg, twist, tick() / interval);
  if (aimed == 1) base += aim_deg(gun.x, gun.y, ship.x, ship.y);
  for (int i = 0; i < count; i++) {
    double angle = ring_deg(base, i, count);
    if (shape == 1) angle = fan_deg(base, fan_step, i, count);
    fire_stack(angle, colour);
  }
}

void fire() {
  fire_volley(twist_deg, 0);
  if (mirror == 1) fire_volley(-twist_deg, 2);
}

void move_ship() {
  Vec2 way;
  if (held(Key::left)) way.x -= 1;
  if (held(Key::right)) way.x += 1;
  if (held(Key::up)) way.y -= 1;
  if (held(Key::down)) way.y += 1;
  ship.x += step_x(way.x, way.y, 2.5);
  ship.y += step_x(way.y, way.x, 2.5);
  ship.x = keep_inside(ship.x, 12, 640);
  ship.y = keep_inside(ship.y, 12, 360);
}

void move_bullet(Bullet& bullet) {
  bullet.at += bullet.velocity;
  Vec2 at = bullet.at;
  if (at.x < -70 || at.x >= 710) bullet.gone = true;
  if (at.y < -70 || at.y >= 430) bullet.gone = true;
  if (has_ship == 1 &&
      circles_hit(at.x, at.y, bullet_radius, ship.x, ship.y,
                  ship_radius)) {
    bullet.gone = true;
    hits += 1;
    play(Sound::hit);
  }
}

// Only the newest 1000 are kept, as in the chapter.
bool is_gone(Bullet bullet) {
  return bullet.gone || bullet.number < fired - 1000;
}

void start() {
  fire();
}

void update() {
  move_ship();
  for (Bullet& bullet : bullets) move_bullet(bullet);
  if (tick() % interval == 0) fire();
  std::erase_if(bullets, is_gone);
  watch("hits", hits);
}

void draw() {
  draw_stars(tick());
  // The chapter's arena is 360 px high. This centres it.
  shift_picture({0, 60});
  draw_rect({0, 0, 640, 360}, navy);
  for (Bullet bullet : bullets) {
    draw_sprite(sprites::bullet, bullet.colour, bullet.at,
                {.scale = bullet_radius / 4});
  }
  draw_animated(sprites::turret, gun, {.scale = 1});
  if (has_ship == 1) {
    draw_animated(sprites::ship, ship, {.scale = 1});
    fill_circle(ship, ship_radius, white);
  }
}
