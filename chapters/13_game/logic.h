// Chapter 13: a whole game, made of the earlier chapters.
#pragma once

#include <vector>

#include "chapters/01_animation/logic.h"
#include "chapters/02_zigzag/logic.h"
#include "chapters/04_circle_hits/logic.h"
#include "chapters/05_rectangle_hits/logic.h"
#include "chapters/06_movement/logic.h"
#include "chapters/07_aiming/logic.h"
#include "chapters/08_patterns/logic.h"
#include "chapters/09_paths/logic.h"
#include "chapters/10_tunnelling/logic.h"
#include "chapters/11_many_bullets/logic_cell.h"
#include "chapters/13_game/logic_state.h"

namespace shmup::game {

using charge_shot::Shot;
using circle_hits::circles_hit;

constexpr double shot_speed = 11;  // px a tick
constexpr int charge_ms = 1500;
constexpr int levels = 5;
constexpr double entry_x = 690;  // just off the screen

// What every part of a tick works with.
struct Game {
  State& state;
  const Settings& settings;
};

// An enemy's gun, as it is at the moment of firing.
struct Gun {
  Vec2 at;
  int colour = 0;
  double pace = 1;  // times the usual bullet speed
};

// A function that flies one enemy for a tick, and may fire.
using Pilot = void (*)(Game game, Enemy& enemy);

// One row of the stage. A y of 0 is rolled at random.
struct Squad {
  Kind kind = Kind::moth;
  int second = 0;  // when its first enemy appears
  int gap = 1;     // ticks between its enemies
  int count = 0;
  double y = 0;
  Pilot pilot = nullptr;  // none: it acts as its kind does
};

// What a chart of the stage shows of one row.
struct Cue {
  Kind kind = Kind::moth;
  waves::Wave wave;
  bool has_pilot = false;
};

double next_x(double x, double speed);
int shot_damage(int level);
double shot_radius(int level);
double graze_reach(double ship_radius, double bullet_radius,
                   double graze_margin);
int boss_phase(int life, int full_life);
int meter_level(const charge_shot::Charge& charge);
void move_ship(Game game, Input input);
void fire_guns(Game game, Input input);

extern const std::vector<Squad> stage;
Breed breed_of(Kind kind);
waves::Wave wave_of(const Squad& squad);
Pilot pilot_of(const Enemy& enemy);
std::vector<Cue> timetable();
int last_second();
int ticks_to_boss(int stage_tick);
bool stage_cleared(const State& state);
void add_enemy(Game game, Kind kind, Vec2 at, int row = no_row);
void send_next(Game game, std::size_t row);
void spawn(Game game);

void fly_enemy(Enemy& enemy, Vec2 ship);
void move_enemy(Game game, Enemy& enemy);
void add_bullet(Game game, Gun gun, double angle_deg);
void fan(Game game, Gun gun, int count, double step_deg);
void ring(Game game, Gun gun, int count, double base_deg);
void stack(Game game, Gun gun, int layers);
void attack(Game game, const Enemy& enemy);
void fly_bullet(Bullet& bullet);
bool far_outside(Vec2 at);

void add_blast(State& state, Vec2 at, double size);
void hurt_ship(State& state);
void score_graze(State& state, Vec2 at);
void touch_bullet(Game game, Bullet& bullet);
void check_bullets(Game game);
bool shot_hits(const Shot& shot, const Enemy& enemy);
bool crashes(Vec2 ship, double r0, const Enemy& enemy);
void wound(Game game, Enemy& enemy, Shot& shot);
void check_enemy(Game game, Enemy& enemy);
void follow_boss(State& state, const Settings& settings,
                 const Enemy& boss);

State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::game
