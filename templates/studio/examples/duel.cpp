// One boss. It changes its attack as it gets weaker.
#include "shmup.h"

int full_life = 180;        // slider 30 to 600
double bullet_speed = 2.6;  // slider 1 to 6
int ring_count = 22;        // slider 4 to 48

struct Bullet {
  Vec2 at;
  Vec2 velocity;
  int colour = 0;
};

Vec2 ship;
Vec2 boss;
std::vector<Bullet> shots;    // yours
std::vector<Bullet> bullets;  // the boss's
int lives = 0;
int life = 0;       // the boss's
int safe_left = 0;  // ticks until the ship can be hurt again
int over_for = 0;   // ticks since the duel ended

void start() {
  ship = {80, 240};
  lives = 3;
  life = full_life;
  safe_left = 0;
  over_for = 0;
}

void fly_and_fire() {
  if (held(Key::left) && ship.x > 24) ship.x -= 4;
  if (held(Key::right) && ship.x < 616) ship.x += 4;
  if (held(Key::up) && ship.y > 24) ship.y -= 4;
  if (held(Key::down) && ship.y < 456) ship.y += 4;
  if (held(Key::fire) && tick() % 6 == 0) {
    shots.push_back({ship, {12, 0}});
    play(Sound::shot);
  }
}

void fire(double angle, double speed, int colour) {
  bullets.push_back({boss, direction(angle) * speed, colour});
}

// It is aimed at you, so keep moving.
void fire_fan() {
  double aim = angle_to(boss, ship);
  for (int i = 0; i < 7; i++) {
    fire(fan_deg(aim, 13, i, 7), bullet_speed, 1);
    fire(fan_deg(aim, 13, i, 7), bullet_speed * 1.15, 1);
  }
  play(Sound::enemy_shot);
}

void fire_ring() {
  double turn = random_between(0, 360);
  for (int i = 0; i < ring_count; i++) {
    fire(ring_deg(turn, i, ring_count), bullet_speed, 2);
  }
  play(Sound::ring);
}

void fire_spiral() {
  double turn = spiral_deg(0, 13, tick() / 6);
  for (int i = 0; i < 4; i++) {
    fire(ring_deg(turn, i, 4), bullet_speed * 0.8, 0);
  }
}

void attack() {
  int phase = boss_phase(life, full_life);
  if (phase == 1 && tick() % 50 == 0) fire_fan();
  if (phase == 2 && tick() % 24 == 0) fire_ring();
  if (phase == 3 && tick() % 6 == 0) fire_spiral();
  if (phase > 1 && tick() % 140 == 0) fire_fan();
}

void hurt_ship() {
  if (!can_be_hurt(safe_left)) return;
  lives -= 1;
  safe_left = 90;
  play(Sound::hurt);
}

void check_hits() {
  for (Bullet& shot : shots) {
    if (life > 0 && distance(shot.at, boss) < 60) {
      shot.at.x = 999;  // off the screen, so it is used up
      life -= 1;
      play(Sound::hit);
    }
  }
  for (Bullet bullet : bullets) {
    if (distance(bullet.at, ship) < 9) hurt_ship();
  }
  if (distance(boss, ship) < 60) hurt_ship();
}

bool is_gone(Bullet bullet) {
  return !on_screen(bullet.at, 20);
}

void move_all(std::vector<Bullet>& all) {
  for (Bullet& bullet : all) bullet.at += bullet.velocity;
  std::erase_if(all, is_gone);
}

void update() {
  move_all(shots);
  move_all(bullets);
  if (safe_left > 0) safe_left -= 1;
  if (lives > 0 && life > 0) {
    boss = {530, zigzag_y(240, 130, tick() * 0.8)};
    fly_and_fire();
    attack();
    check_hits();
  } else {
    over_for += 1;
    bullets.clear();
    if (over_for == 1 && life == 0) play(Sound::win);
    if (over_for == 1 && life > 0) play(Sound::lose);
    // The wait stops a late shot from starting a new duel.
    if (over_for > 45 && pressed(Key::fire)) start();
  }
  watch("boss life", life);
  watch("lives", lives);
}

void draw_boss() {
  if (life > 0) {
    // Each phase has two cells, which take turns.
    int phase = boss_phase(life, full_life);
    int cell = (phase - 1) * 2 + tick() / 10 % 2;
    draw_sprite(sprites::boss, cell, boss);
  } else {
    draw_sprite(sprites::explosion, over_for / 8, boss,
                {.scale = 8});
  }
}

void draw_ship() {
  if (lives == 0) {
    draw_sprite(sprites::explosion, over_for / 4, ship);
  } else if (safe_left % 8 < 4) {
    draw_animated(sprites::ship, ship);
    fill_circle(ship, 4, white);  // only this dot can be hit
  }
}

void say(std::string text, double y, double size) {
  draw_text(text, {320, y}, size, white, Align::centre);
}

void draw() {
  draw_stars(tick() * 3);
  if (safe_left > 75) shift_picture({random_between(-5, 5), 0});
  draw_boss();
  for (Bullet shot : shots) {
    draw_sprite(sprites::shot, 1, shot.at);
  }
  draw_ship();
  for (Bullet bullet : bullets) {
    draw_sprite(sprites::bullet, bullet.colour, bullet.at);
  }
  fill_rect({120, 18, 500, 10}, slate);
  fill_rect({120, 18, 500.0 * life / full_life, 10}, pink);
  for (int i = 0; i < lives; i++) {
    draw_sprite(sprites::heart, 0, {24 + i * 22.0, 24});
  }
  if (life == 0) say("You win!", 210, 56);
  if (life > 0 && lives == 0) say("Game over", 210, 56);
  if (over_for > 45) say("Fire to play again", 280, 24);
}
