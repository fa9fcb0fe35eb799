// Chapter 3: a charge shot, and the slots that shots live in.
#pragma once

#include <array>
#include <span>

#include "common/sim/input.h"

namespace shmup::charge_shot {

constexpr int max_pool_size = 20;
constexpr int no_slot = -1;
constexpr double shot_half = 24;  // px from centre to tail
constexpr double ship_half = 24;  // px from centre to nose

enum class Trigger { single, rapid, charge };

// What the sliders and handles set.
struct Settings {
  Trigger trigger = Trigger::charge;
  int rapid_ticks = 10;  // between two rapid shots
  int charge_ms = 1500;  // until the top level
  int levels = 5;
  int pool_size = 10;      // how many slots the game may use
  double shot_speed = 10;  // px a tick
  int head_start_ms = 0;   // counted as held already
  double start_x = 40;
  double start_y = 240;
};

// What the game remembers about the fire button.
struct Charge {
  bool was_down = false;  // one tick ago
  bool is_down = false;   // on this tick
  int held_ticks = 0;
};

struct Shot {
  bool in_use = false;  // false: this slot is free
  double x = 0;
  double y = 0;
  int power = 1;  // the level it was fired at
};

struct State {
  double ship_x = 0;
  double ship_y = 0;
  Charge charge;
  std::array<Shot, max_pool_size> shots;
  int ticks = 0;
};

bool just_pressed(bool was_down, bool is_down);
bool just_released(bool was_down, bool is_down);
bool rapid_fires(int held_ticks, int rapid_ticks);
void read_button(Charge& charge, Input input);
int time_held(const Charge& charge);
double step_length(double charge_ms, int levels);
int charge_level(int held_ms, int charge_ms, int levels);
bool wants_shot(const Charge& charge, const Settings& settings);

int find_free_slot(std::span<const Shot> shots);
int fire(std::span<Shot> shots, const Shot& shot);
bool shot_gone(double shot_x, double half);
void move_shot(Shot& shot, double shot_speed);
int count_in_use(std::span<const Shot> shots);
double slots_needed(double distance, double shot_speed,
                    int rapid_ticks);

int meter_ms(const State& state, const Settings& settings);
int meter_level(const State& state, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::charge_shot
