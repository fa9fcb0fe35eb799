// Chapter 12's little stage, which puts logic.h to work.
#pragma once

#include <array>

#include "chapters/12_waves/logic.h"
#include "common/math/shapes.h"
#include "common/sim/input.h"

namespace shmup::waves {

constexpr int max_waves = 3;
constexpr int max_count = 12;  // enemies in one wave
constexpr double spawn_x = 612;
constexpr Rect flying_room = {24, 130, 592, 220};

// What the sliders set.
struct Settings {
  int first_tick = 60;  // these three are the first wave
  int gap = 40;
  int count = 5;
  int wave_count = max_waves;
  int seed = 1234;
  double top = 130;  // px
  double bottom = 350;
  int points = 100;
  int max_chain = 4;
  int penalty = 150;
  int start_lives = 3;
  int safe_ticks = 60;
};

struct Enemy {
  Vec2 at;
  int number = 0;  // the random number that placed it
  bool alive = false;
  bool escaped = false;
  int ended_at = 0;  // when it was shot or got through
  int worth = 0;     // what that did to the score
};

struct Squad {
  std::array<Enemy, max_count> enemies;
  int spawned = 0;
};

struct Shot {
  Vec2 at;
  int ticks_left = 0;  // it fades, so enemies get to be seen
};

// Everything that a new game resets.
struct Stage {
  int now = 0;     // ticks of play
  int seed = 0;    // it alone decides the random numbers
  int number = 0;  // the latest random number
  std::array<Squad, max_waves> squads;
  Player player;
  Vec2 ship = {100, 240};
  std::array<Shot, 10> shots;
  int shot_wait = 0;
  int escapes = 0;
  bool touching = false;
};

struct State {
  Mode mode = Mode::playing;
  int mode_ticks = 0;
  bool was_down = false;  // fire, on the tick before
  Stage stage;
};

int draw_number(Stage& stage);
void escape(Enemy& enemy, Stage& stage, int penalty);
bool fire_pressed(const State& state, Input input);
void spawn_waves(Stage& stage, const Settings& settings);

Wave schedule(const Settings& settings, int row);
double place_y(int number, const Settings& settings);
void spawn_due(Squad& squad, int due, Stage& stage,
               const Settings& settings);
void move_enemies(Stage& stage, const Settings& settings);
int enemies_left(const Stage& stage, const Settings& settings);
void play_tick(Stage& stage, const Settings& settings,
               Input input);
Stage new_stage(const Settings& settings);
void change_mode(State& state, const Settings& settings,
                 Input input);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::waves
