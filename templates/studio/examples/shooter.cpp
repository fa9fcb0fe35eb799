// A whole game: a title, a stage, a boss and an ending.
#include "shmup.h"

double ship_speed = 4;      // slider 2 to 8
double bullet_speed = 2.4;  // slider 1 to 5
int boss_life = 450;        // slider 30 to 1500
int start_second = 0;       // slider 0 to 44

enum class Screen { title, playing, won, lost };
enum class Kind { moth, dart, turret, boss };
enum class Gift { none, power, heart };

// ---- The stage

// Enemies that come in a line. The last carries the gift.
struct Squad {
  int second = 0;
  Kind kind = Kind::moth;
  int count = 0;
  double y = 0;
  Gift gift = Gift::none;
};

// Add a row here, and it is in the game.
const std::vector<Squad> stage = {
    {1, Kind::moth, 5, 240, Gift::power},
    {4, Kind::moth, 6, 130},
    {7, Kind::moth, 6, 350},
    {10, Kind::dart, 4, 80},
    {12, Kind::dart, 4, 400},
    {14, Kind::turret, 1, 240, Gift::power},
    {18, Kind::moth, 8, 120},
    {19, Kind::moth, 8, 360},
    {23, Kind::turret, 1, 110},
    {24, Kind::turret, 1, 370, Gift::heart},
    {27, Kind::dart, 6, 240},
    {30, Kind::moth, 10, 240, Gift::power},
    {32, Kind::dart, 5, 60},
    {33, Kind::dart, 5, 420},
    {35, Kind::turret, 1, 150, Gift::heart},
    {36, Kind::turret, 1, 330},
    {46, Kind::boss, 1, 240},
};

// ---- What the game remembers

struct Enemy {
  Kind kind = Kind::moth;
  Vec2 at;
  Gift gift = Gift::none;
  double base_y = 0;
  double heading = 180;
  double radius = 20;
  int life = 1;
  int age = 0;
};

// A shot, a bullet, a pickup or an explosion.
struct Thing {
  Vec2 at;
  Vec2 velocity;
  int cell = 0;  // which picture of its sprite
  int age = 0;
  bool used = false;
};

Screen screen = Screen::title;
int timer = 0;  // ticks since this screen began
Vec2 ship;
int lives = 0;
int power = 0;      // how many shots at once
int safe_left = 0;  // ticks until the ship can be hurt again
int score = 0;
int best = 0;
std::vector<Enemy> enemies;
std::vector<Thing> shots, bullets, powers, hearts, blasts;

void go_to(Screen next) {
  screen = next;
  timer = 0;
  bullets.clear();
  if (next == Screen::won) play(Sound::win);
  if (next == Screen::lost) play(Sound::lose);
}

void new_game() {
  go_to(Screen::playing);
  timer = start_second * 60;
  ship = {80, 240};
  lives = 3;
  power = 1;
  safe_left = 0;
  score = 0;
  enemies.clear();
  powers.clear();
  hearts.clear();
}

// ---- The ship

void fly_and_fire() {
  Vec2 way;
  if (held(Key::left)) way.x -= 1;
  if (held(Key::right)) way.x += 1;
  if (held(Key::up)) way.y -= 1;
  if (held(Key::down)) way.y += 1;
  ship += way * ship_speed;
  ship.x = keep_inside(ship.x, 20, world_width);
  ship.y = keep_inside(ship.y, 20, world_height);
  if (held(Key::fire) && timer % 7 == 0) {
    for (int i = 0; i < power; i++) {
      double angle = fan_deg(0, 4, i, power);
      shots.push_back({ship, direction(angle) * 11, 1});
    }
    play(Sound::shot);
  }
}

void hurt_ship() {
  if (!can_be_hurt(safe_left)) return;
  lives -= 1;
  safe_left = 120;
  blasts.push_back({ship, {0, 0}});
  play(Sound::hurt);
}

// True if the ship has just picked one of these up.
bool collect(std::vector<Thing>& pickups) {
  for (Thing& pickup : pickups) {
    if (distance(pickup.at, ship) < 40) {
      pickup.used = true;
      play(Sound::pickup);
      return true;
    }
  }
  return false;
}

// ---- The enemies

void spawn(Squad squad, int index) {
  Enemy enemy = {squad.kind, {700, squad.y}};
  enemy.base_y = squad.y;
  if (index == squad.count - 1) enemy.gift = squad.gift;
  if (squad.kind == Kind::turret) {
    enemy.life = 14;
    enemy.radius = 28;
  }
  if (squad.kind == Kind::boss) {
    enemy.life = boss_life;
    enemy.radius = 60;
    play(Sound::warning);
  }
  enemies.push_back(enemy);
}

void fire_fan(Vec2 from, int count) {
  for (int i = 0; i < count; i++) {
    double angle = fan_deg(angle_to(from, ship), 14, i, count);
    Vec2 velocity = direction(angle) * bullet_speed * 1.3;
    bullets.push_back({from, velocity, 1});
  }
  play(Sound::enemy_shot);
}

void fire_ring(Vec2 from, int count, double turn, int colour) {
  for (int i = 0; i < count; i++) {
    Vec2 way = direction(ring_deg(turn, i, count));
    bullets.push_back({from, way * bullet_speed, colour});
  }
}

void move_moth(Enemy& moth) {
  moth.at.x -= 2.4;
  moth.at.y = zigzag_y(moth.base_y, 60, moth.age * 4);
}

// It soon stops steering, or nobody could dodge it.
void move_dart(Enemy& dart) {
  double aim = angle_to(dart.at, ship);
  if (dart.age < 90) {
    dart.heading += turn_deg(dart.heading, aim, 1);
  }
  dart.at += direction(dart.heading) * 4.5;
}

void move_turret(Enemy& turret) {
  turret.at.x -= 1.2;
  if (turret.age % 70 == 0) fire_fan(turret.at, 3);
}

void move_boss(Enemy& boss) {
  int age = boss.age;
  boss.at.x = mix(700, 530, ease_out(time_share(age, 120)));
  boss.at.y = zigzag_y(boss.base_y, 120, age * 0.8);
  if (age < 120) return;
  int phase = boss_phase(boss.life, boss_life);
  if (phase == 1 && age % 45 == 0) fire_fan(boss.at, 7);
  if (phase == 2 && age % 28 == 0) {
    fire_ring(boss.at, 22, random_between(0, 360), 2);
    play(Sound::ring);
  }
  if (phase == 3 && age % 7 == 0) {
    fire_ring(boss.at, 5, spiral_deg(0, 11, age / 7), 0);
  }
  if (phase > 1 && age % 120 == 0) fire_fan(boss.at, 3);
}

void destroy(Enemy enemy) {
  score += 100;
  blasts.push_back({enemy.at, {-1, 0}});
  play(Sound::explosion);
  Thing pickup = {enemy.at, {-1.5, 0}};
  if (enemy.gift == Gift::power) powers.push_back(pickup);
  if (enemy.gift == Gift::heart) hearts.push_back(pickup);
  if (enemy.kind == Kind::boss) {
    for (int i = 0; i < 16; i++) {
      Vec2 way = direction(ring_deg(0, i, 16));
      blasts.push_back({enemy.at, way * random_between(1, 7)});
    }
    score += 2000 + lives * 1000;
    go_to(Screen::won);
  }
}

void update_enemy(Enemy& enemy) {
  enemy.age += 1;
  if (enemy.kind == Kind::moth) move_moth(enemy);
  if (enemy.kind == Kind::dart) move_dart(enemy);
  if (enemy.kind == Kind::turret) move_turret(enemy);
  if (enemy.kind == Kind::boss) move_boss(enemy);
  if (distance(enemy.at, ship) < enemy.radius) hurt_ship();
  for (Thing& shot : shots) {
    bool hit = distance(shot.at, enemy.at) < enemy.radius + 6;
    if (hit && !shot.used && enemy.life > 0) {
      shot.used = true;
      enemy.life -= 1;
      if (enemy.life > 0) play(Sound::hit);
      if (enemy.life == 0) destroy(enemy);
    }
  }
}

// ---- Every tick

bool enemy_is_gone(Enemy enemy) {
  return enemy.life == 0 || !on_screen(enemy.at, 80);
}

bool thing_is_gone(Thing thing) {
  return thing.used || !on_screen(thing.at, 30);
}

void move_all(std::vector<Thing>& things) {
  std::erase_if(things, thing_is_gone);
  for (Thing& thing : things) {
    thing.at += thing.velocity;
    thing.age += 1;
  }
}

void play_stage() {
  for (Squad squad : stage) {
    for (int i = 0; i < squad.count; i++) {
      int due = spawn_tick(squad.second * 60, 16, i);
      if (timer == due) spawn(squad, i);
    }
  }
  fly_and_fire();
  for (Enemy& enemy : enemies) update_enemy(enemy);
  std::erase_if(enemies, enemy_is_gone);
  for (Thing bullet : bullets) {
    if (distance(bullet.at, ship) < 9) hurt_ship();
  }
  if (collect(powers) && power < 4) power += 1;
  if (collect(hearts) && lives < 5) lives += 1;
  if (lives == 0) go_to(Screen::lost);
  if (score > best) best = score;
}

void update() {
  timer += 1;
  if (safe_left > 0) safe_left -= 1;
  if (screen == Screen::playing) {
    play_stage();
  } else if (pressed(Key::fire)) {
    // The wait stops a late shot from skipping the ending.
    if (screen == Screen::title || timer > 60) new_game();
  }
  if (screen == Screen::won && ship.x < 700) {
    ship.x += timer * 0.05;
  }
  for (Thing& blast : blasts) blast.used = blast.age >= 32;
  move_all(shots);
  move_all(bullets);
  move_all(powers);
  move_all(hearts);
  move_all(blasts);
  watch("score", score);
  watch("lives", lives);
}

// ---- The picture

void say(std::string text, double y, double size, Colour ink) {
  draw_text(text, {320, y}, size, ink, Align::centre);
}

void draw_enemy(Enemy enemy) {
  Vec2 at = enemy.at;
  if (enemy.gift != Gift::none) draw_circle(at, 34, yellow);
  if (enemy.kind == Kind::moth) {
    draw_animated(sprites::moth, at);
  } else if (enemy.kind == Kind::dart) {
    draw_animated(sprites::dart, at,
                  {.angle_deg = enemy.heading});
  } else if (enemy.kind == Kind::turret) {
    draw_animated(sprites::turret, at);
  } else {
    // Each phase has two cells, which take turns.
    int phase = boss_phase(enemy.life, boss_life);
    int cell = (phase - 1) * 2 + tick() / 10 % 2;
    draw_sprite(sprites::boss, cell, at);
    double bar = 600.0 * enemy.life / boss_life;
    fill_rect({20, 460, bar, 8}, pink);
  }
}

void draw_all(std::vector<Thing>& things, Sprite sprite) {
  for (Thing thing : things) {
    draw_sprite(sprite, thing.cell, thing.at);
  }
}

void draw_stage() {
  if (safe_left > 105) {
    shift_picture({random_between(-5, 5), 0});
  }
  for (Enemy enemy : enemies) draw_enemy(enemy);
  for (Thing pickup : powers) {
    fill_circle(pickup.at, 14, yellow);
    draw_text("P", pickup.at, 20, night, Align::centre);
  }
  for (Thing heart : hearts) draw_circle(heart.at, 16, red);
  draw_all(hearts, sprites::heart);
  draw_all(shots, sprites::shot);
  if (lives > 0 && safe_left % 8 < 4) {
    draw_animated(sprites::ship, ship);
    fill_circle(ship, 4, white);  // only this dot can be hit
  }
  for (Thing blast : blasts) {
    draw_sprite(sprites::explosion, blast.age / 4, blast.at);
  }
  draw_all(bullets, sprites::bullet);
  draw_text(std::to_string(score), {20, 26}, 24, white);
  for (int i = 0; i < lives; i++) {
    draw_sprite(sprites::heart, 0, {616 - i * 22.0, 26});
  }
}

void draw_title() {
  for (int i = 0; i < 8; i++) {
    double x = parallax_x(i * 90, tick(), 0.5, 720) - 40;
    draw_animated(sprites::moth, {x, zigzag_y(400, 35, x)});
  }
  Vec2 hero = {320, zigzag_y(225, 8, tick() * 3)};
  draw_animated(sprites::ship, hero, {.scale = 4});
  say("MOTH STORM", 115, 64, cyan);
  say("Fire to start", 310, 24, white);
}

void draw() {
  draw_stars(tick() * 3);
  double planet_x = parallax_x(680, tick(), 6, 840) - 100;
  draw_sprite(sprites::planet, 0, {planet_x, 250});
  if (screen == Screen::title) {
    draw_title();
    return;
  }
  draw_stage();
  if (screen == Screen::won) say("You win!", 190, 64, yellow);
  if (screen == Screen::lost) say("Game over", 190, 64, red);
  if (screen != Screen::playing && timer > 60) {
    say("Best " + std::to_string(best), 260, 28, white);
    say("Fire to play again", 310, 24, grey);
  }
}
