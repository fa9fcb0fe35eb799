// Shoot the moths. If five get past you, the game is over.
#include "shmup.h"

double amplitude = 60;  // slider 0 to 140
double speed = 2.4;     // slider 1 to 6

struct Moth {
  Vec2 at;
  double base_y = 0;  // the middle of its wave
  int burning = 0;    // ticks since it was hit
};

Vec2 ship = {80, 240};
std::vector<Vec2> shots;
std::vector<Moth> moths;
int score = 0;
int chain = 0;  // hits since a moth last got past
int lives = 5;
int over_for = 0;  // ticks since the game ended

void restart() {
  moths.clear();
  score = 0;
  chain = 0;
  lives = 5;
  over_for = 0;
}

void fly_and_fire() {
  if (held(Key::left) && ship.x > 24) ship.x -= 4;
  if (held(Key::right) && ship.x < 616) ship.x += 4;
  if (held(Key::up) && ship.y > 24) ship.y -= 4;
  if (held(Key::down) && ship.y < 456) ship.y += 4;
  bool reloaded = held(Key::fire) && tick() % 8 == 0;
  if (pressed(Key::fire) || reloaded) {
    shots.push_back(ship);
    play(Sound::shot);
  }
}

void move_moth(Moth& moth) {
  moth.at.x -= speed + score / 4000.0;  // faster and faster
  moth.at.y = zigzag_y(moth.base_y, amplitude, moth.at.x * 1.5);
  for (Vec2& shot : shots) {
    if (moth.burning == 0 && distance(shot, moth.at) < 26) {
      shot.x = 999;  // off the screen, so it is used up
      moth.burning = 1;
      chain += 1;
      score += kill_points(10, chain, 5);
      play_tone(300 + chain % 12 * 60, 900, 0.1, Wave::square);
    }
  }
  if (moth.at.x < -24 && lives > 0) {
    lives -= 1;
    chain = 0;
    play(Sound::hurt);
  }
}

bool shot_is_gone(Vec2 shot) {
  return shot.x > 650;
}

bool moth_is_gone(Moth moth) {
  return moth.at.x < -24 || moth.burning > 24;
}

void update() {
  if (lives > 0) fly_and_fire();
  if (lives == 0) over_for += 1;
  if (over_for > 45 && pressed(Key::fire)) restart();
  if (tick() % 40 == 1) {
    moths.push_back({{664, 0}, random_between(100, 380)});
  }
  for (Vec2& shot : shots) shot.x += 10;
  for (Moth& moth : moths) {
    if (moth.burning > 0) moth.burning += 1;
    if (moth.burning == 0) move_moth(moth);
  }
  std::erase_if(shots, shot_is_gone);
  std::erase_if(moths, moth_is_gone);
  watch("score", score);
  watch("lives", lives);
}

void draw() {
  draw_stars(tick() * 2);
  draw_sprite(sprites::planet, 0, {500, 370});
  for (Vec2 shot : shots) draw_sprite(sprites::shot, 2, shot);
  for (Moth moth : moths) {
    if (moth.burning == 0) {
      draw_animated(sprites::moth, moth.at);
    } else {
      draw_sprite(sprites::explosion, moth.burning / 3,
                  moth.at);
    }
  }
  draw_animated(sprites::ship, ship);
  draw_text(std::to_string(score), {20, 30}, 32, yellow);
  for (int i = 0; i < lives; i++) {
    draw_sprite(sprites::heart, 0, {616 - i * 22.0, 28});
  }
  if (lives == 0) {
    draw_text("Fire to try again", {320, 240}, 32, white,
              Align::centre);
  }
}
