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
double shake = 0;

bool is_gone(Thing thing) {
  return !on_screen(thing.at, 30);
}

struct Spark {
  Vec2 at;
  Vec2 velocity;
  int life = 40;
};
std::vector<Spark> sparks;

bool is_out(Spark spark) {
  return spark.life <= 0;
}

void burst(Vec2 at) {
  for (int i = 0; i < 16; ++i) {
    double angle = random_between(0, 360);
    double speed = random_between(2, 7);
    sparks.push_back({at, direction(angle) * speed});
  }
}

double turn = 0.5;  // slider -0.6 to 0.6
struct Bullet {
  Vec2 at;
  double angle = 0;
};
std::vector<Bullet> bullets;

bool has_left(Bullet bullet) {
  return !on_screen(bullet.at, 30);
}

double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

// The point between a and b that is nearest to p.
Vec2 nearest(Vec2 p, Vec2 a, Vec2 b) {
  const double length = distance(a, b);
  if (length == 0) return a;
  const Vec2 u = (b - a) / length;
  const double shadow = dot(p - a, u);
  return a + u * std::clamp(shadow, 0.0, length);
}

Vec2 gun = {610, 60};
Vec2 tip = {0, 0};
int age = 0;  // the laser warns from 80 and fires from 140

Vec2 bounced(Vec2 v, Vec2 n) {
  double shadow = dot(v, n);
  if (shadow > 0) return v;  // already leaving the wall
  return v - n * 2 * shadow;
}

struct Rock {
  Vec2 at;
  Vec2 v;
};
std::vector<Rock> rocks;

bool has_passed(Rock rock) {
  return rock.at.x < -30;
}

Vec2 turned(Vec2 p, double deg) {
  Vec2 u = direction(deg);
  return {p.x * u.x - p.y * u.y, p.x * u.y + p.y * u.x};
}

Vec2 helper = ship + Vec2{50, 0};

double orb_speed = 3;  // slider 1 to 6
int life = 60;
Vec2 boss = {740, 240};
struct Orb {
  Vec2 at;
  double angle = 0;
};
std::vector<Orb> orbs;

bool is_away(Orb orb) {
  return !on_screen(orb.at, 30);
}

void volley(int n, double gap) {
  double a = angle_to(boss, ship);
  a -= gap * (n - 1) / 2;
  for (int i = 0; i < n; i++) {
    orbs.push_back({boss, a});
    a += gap;
  }
}

void update_boss() {
  if (boss.x > 520) boss.x -= 10;
  boss.y = zigzag_y(240, 80, tick());
  for (Thing& shot : shots) {
    if (distance(shot.at, boss) < 60) {
      shot.at.x = 999;
      life -= 1;
      play(Sound::hit);
    }
  }
  if (life <= 0) {
    over = true;
    play(Sound::win);
  }
  int phase = boss_phase(life, 60);
  int cycle = 180 / phase;
  int beat = tick() % cycle;
  if (beat == 0) volley(3 + 2 * phase, 12);
  if (beat == cycle / 2) volley(18, 20);
  for (Orb& orb : orbs) {
    orb.at += direction(orb.angle) * orb_speed;
    if (distance(ship, orb.at) < 12) over = true;
  }
  std::erase_if(orbs, is_away);
  if (distance(ship, boss) < 60) over = true;
}

void update() {
  shake *= 0.85;
  for (Spark& spark : sparks) {
    spark.velocity *= 0.9;
    spark.at += spark.velocity;
    spark.life -= 1;
  }
  std::erase_if(sparks, is_out);
  if (over && pressed(Key::fire)) {
    moths.clear();
    bullets.clear();
    age = 0;
    rocks.clear();
    orbs.clear();
    boss.x = 740;
    life = 60;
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
    if (tick() % 100 == 0 && moth.at.x > 500) {
      bullets.push_back({moth.at, 135});
    }
    for (Thing& shot : shots) {
      if (distance(shot.at, moth.at) < 24) {
        burst(moth.at);
        shake = 8;
        shot.at.x = 999;  // off the screen, so both are erased
        moth.at.x = -999;
        score += 10;
        play(Sound::explosion);
      }
    }
    if (distance(ship, moth.at) < 24) over = true;
  }
  for (Bullet& bullet : bullets) {
    bullet.angle += turn;
    bullet.at += direction(bullet.angle) * 3;
    if (distance(ship, bullet.at) < 12) over = true;
  }
  std::erase_if(bullets, has_left);
  age = (age + 1) % 180;
  if (age == 80) tip.y = 40 + tick() % 400;
  if (age == 140) play(Sound::big_shot);
  double gap = distance(ship, nearest(ship, gun, tip));
  if (age >= 140 && gap < 16) over = true;
  if (tick() % 200 == 50)
    rocks.push_back({{660, 240}, {-2, 4}});
  for (Rock& rock : rocks) {
    rock.at += rock.v;
    if (rock.at.y > 460) rock.v = bounced(rock.v, {0, -1});
    if (rock.at.y < 20) rock.v = bounced(rock.v, {0, 1});
    if (distance(ship, rock.at) < 30) over = true;
  }
  std::erase_if(rocks, has_passed);
  helper = ship + turned({50, 0}, tick() * 4);
  for (Thing& moth : moths) {
    if (distance(helper, moth.at) < 24) {
      burst(moth.at);
      moth.at.x = -999;
      score += 10;
      play(Sound::explosion);
    }
  }
  update_boss();
  std::erase_if(shots, is_gone);
  std::erase_if(moths, is_gone);
}

void draw() {
  shift_picture({random_between(-shake, shake),
                 random_between(-shake, shake)});
  draw_stars(tick() * 2);
  int face = 2 * (boss_phase(life, 60) - 1);  // cell 0, 2 or 4
  if (life > 0) draw_sprite(sprites::boss, face, boss);
  if (boss.x < 640) fill_rect({120, 20, life * 8.0, 12}, cyan);
  for (Thing s : shots) draw_sprite(sprites::shot, 1, s.at);
  for (Thing m : moths) draw_animated(sprites::moth, m.at);
  for (Bullet b : bullets) draw_animated(sprites::bullet, b.at);
  for (Spark s : sparks) {
    fill_circle(s.at, 3, faded(orange, s.life / 40.0));
  }
  if (age >= 80) draw_line(gun, tip, blue, 2);
  if (age >= 140) draw_line(gun, tip, blue, 16);
  draw_animated(sprites::turret, gun);
  for (Rock r : rocks) draw_sprite(sprites::rock, 0, r.at);
  fill_circle(helper, 9, green);
  for (Orb o : orbs) fill_circle(o.at, 6, pink);
  draw_animated(sprites::ship, ship);
  draw_text(std::to_string(score), {20, 30}, 32, yellow);
  if (over && life > 0) {
    draw_text("Game over", {170, 220}, 56, pink);
  }
  if (life <= 0) draw_text("You win!", {210, 220}, 56, green);
  if (over) draw_text("Fire to restart", {240, 280}, 24, grey);
}
