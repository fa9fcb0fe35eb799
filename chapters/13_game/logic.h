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
#include "chapters/11_many_bullets/logic_grid.h"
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

double next_x(double x, double speed);
int shot_damage(int level);
double shot_radius(int level);
double graze_reach(double ship_radius, double bullet_radius,
                   double graze_margin);
int boss_phase(int life, int full_life);
int meter_level(const State& state);
void move_ship(Game game, Input input);
void fire_guns(Game game, Input input);

extern const std::vector<Squad> stage;
Breed breed_of(Kind kind);
void add_enemy(Game game, Kind kind, Vec2 at);
void send_next(Game game, std::size_t row);
void spawn(Game game);

void fly_enemy(Enemy& enemy, Vec2 ship);
void move_enemy(Game game, Enemy& enemy);
void add_bullet(Game game, Gun gun, double angle_deg);
void ring(Game game, Gun gun, int count, double base_deg);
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
