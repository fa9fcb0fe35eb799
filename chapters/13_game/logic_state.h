// Everything that the game remembers from tick to tick.
#pragma once

#include <array>
#include <vector>

#include "chapters/03_charge_shot/logic.h"
#include "chapters/12_waves/logic.h"
#include "common/math/shapes.h"

namespace shmup::game {

// What the sliders and handles set.
struct Settings {
  double ship_radius = 3;    // px: only the cockpit is hit
  double bullet_radius = 4;  // px
  double graze_margin = 16;  // px
  double ship_speed = 4;     // px a tick
  double bullet_speed = 2.4;
  int lives = 4;
  int full_life = 750;  // the boss's
  int boss_damage = 0;  // already done when it arrives
  int start_s = 0;      // how far into the stage to begin
  int seed = 1;
  bool autostart = false;  // skips the title
  double start_x = 80;
  double start_y = 240;
};

enum class Kind {
  moth,
  drone,
  raider,
  dart,
  spinner,
  turret,
  boss
};

// What all enemies of one kind have in common.
struct Breed {
  int life = 1;
  int points = 0;
  double radius = 0;  // or half the side of its box
  bool boxy = false;
};

constexpr int no_row = -1;

struct Enemy {
  bool in_use = false;
  Kind kind = Kind::moth;
  int life = 0;
  int age = 0;    // ticks since it appeared
  int flash = 0;  // ticks left to show that it was hit
  Vec2 at;
  double base_y = 0;
  double heading_deg = 180;
  int row = no_row;  // of the stage, if a row sent it
};

struct Bullet {
  bool in_use = false;
  bool grazed = false;  // each bullet pays only once
  int colour = 0;
  Vec2 at;
  Vec2 velocity;
};

struct Blast {
  int start_tick = -1000;
  Vec2 at;
  double size = 0;  // 0 is a spark
};

struct State {
  waves::Mode mode = waves::Mode::title;
  int mode_ticks = 0;  // since the mode last changed
  int ticks = 0;
  int stage_tick = 0;
  int number = 0;            // the seeded random number
  std::vector<int> spawned;  // so far, for each row

  waves::Player player;
  Vec2 ship;
  charge_shot::Charge charge;
  int gun_wait = 0;
  int grazes = 0;
  int phase = 0;        // the boss's; 0 before it arrives
  int finale_left = 0;  // ticks of its last explosions
  Vec2 wreck;

  std::array<charge_shot::Shot, 20> shots;
  std::array<Enemy, 24> enemies;
  std::array<Bullet, 200> bullets;
  std::array<Blast, 24> blasts;
  unsigned blast_count = 0;
};

}  // namespace shmup::game
