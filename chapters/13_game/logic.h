// Chapter 13: a whole game, made of the earlier chapters.
#pragma once

#include <functional>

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

constexpr double shot_speed = 11;  // px a tick
constexpr int charge_ms = 1500;
constexpr int levels = 5;
constexpr double entry_x = 690;  // just off the screen

struct Rules;

// What every part of a tick works with.
struct Game {
  State& state;
  const Settings& settings;
  const Rules& rules;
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
int meter_level(const State& state, const Rules& rules);
void move_ship(Game game, Input input);
void fire_guns(Game game, Input input);

extern const std::array<Squad, squad_count> stage;
Breed breed_of(Kind kind);
void add_enemy(Game game, Kind kind, Vec2 at);
void send_next(Game game, std::size_t row);
void spawn(Game game);

// How an enemy is moving: which formula, and its numbers.
enum class Motion { straight, wave, curve, homing, easing };
struct Move {
  Motion motion = Motion::straight;
  std::array<double, 4> numbers = {};
};
Move plan_move(const Enemy& enemy, Vec2 ship,
               const Rules& rules);
void move_enemy(Game game, Enemy& enemy);
void add_bullet(Game game, Gun gun, double angle_deg);
void ring(Game game, Gun gun, int count, double base_deg);
void attack(Game game, const Enemy& enemy);
void fly_bullet(Bullet& bullet);
bool far_outside(Vec2 at);

void add_blast(State& state, Vec2 at, double size);
void note(State& state, const Contact& contact);
void hurt_ship(Game game, const Contact& contact);
void score_graze(State& state, const Contact& contact);
void touch_bullet(Game game, Bullet& bullet);
void check_bullets(Game game);
bool holds(const Contact& contact, const Rules& rules);
Contact shot_test(const Shot& shot, const Enemy& enemy);
void wound(Game game, Enemy& enemy, Shot& shot);
void check_enemy(Game game, Enemy& enemy);
void follow_boss(Game game, const Enemy& boss);

// The functions that a bug, or your own formula, can replace.
// decltype(f) means "shaped like the function f".
struct Rules {
  std::function<int(long long, int, int)> frame_index =
      animation::frame_index;
  std::function<double(double, double, double)> zigzag_y =
      zigzag::zigzag_y;
  std::function<int(int, int, int)> charge_level =
      charge_shot::charge_level;
  std::function<decltype(circle_hits::circles_hit)>
      circles_hit = circle_hits::circles_hit;
  std::function<decltype(rectangle_hits::rects_hit)> rects_hit =
      rectangle_hits::rects_hit;
  std::function<decltype(movement::step_x)> step_x =
      movement::step_x;
  std::function<decltype(aiming::aim_deg)> aim_deg =
      aiming::aim_deg;
  std::function<decltype(aiming::turn_deg)> turn_deg =
      aiming::turn_deg;
  std::function<decltype(patterns::ring_deg)> ring_deg =
      patterns::ring_deg;
  std::function<decltype(patterns::fan_deg)> fan_deg =
      patterns::fan_deg;
  std::function<double(double)> ease_in_out =
      paths::ease_in_out;
  std::function<decltype(paths::bezier)> bezier = paths::bezier;
  std::function<decltype(tunnelling::circle_rect_hit)>
      circle_rect_hit = tunnelling::circle_rect_hit;
  std::function<decltype(tunnelling::sweep_time)> sweep_time =
      tunnelling::sweep_time;
  std::function<decltype(many_bullets::cell_index)> cell_index =
      many_bullets::cell_index;
  std::function<decltype(waves::enemies_due)> enemies_due =
      waves::enemies_due;
  std::function<int(int, int)> boss_phase = game::boss_phase;
  std::function<void(Bullet&)> fly_bullet = game::fly_bullet;
  std::function<void(Game, Bullet&)> touch_bullet =
      game::touch_bullet;
  std::function<decltype(charge_shot::fire)> fire =
      charge_shot::fire;
  std::function<void(Game, Enemy&)> check_enemy =
      game::check_enemy;
  std::function<decltype(game::ring)> ring = game::ring;
  std::function<void(Game)> spawn = game::spawn;
};

State start(const Settings& settings, const Rules& rules);
void update(State& state, const Settings& settings, Input input,
            const Rules& rules);

}  // namespace shmup::game
