// Chapter 2: an enemy that zigzags along a sine wave.
#pragma once

#include <array>

#include "common/sim/input.h"

namespace shmup::zigzag {

constexpr int max_enemies = 8;

// What the sliders set.
struct Settings {
  double amplitude = 50;     // px
  double angular_speed = 5;  // degrees a tick
  double phase = 0;          // degrees
  double speed = 2;          // px a tick
  double base_y = 240;       // px
  int enemies = 1;
  double phase_gap = 45;  // degrees between neighbours
};

struct Enemy {
  double x = 0;
  double y = 0;
  double base_y = 0;         // the middle of the wave
  double angle_deg = 0;      // where in the wave it is
  double amplitude = 0;      // how tall the wave is
  double angular_speed = 0;  // how fast it repeats
};

struct State {
  std::array<Enemy, max_enemies> enemies;
  double phase = 0;  // already counted in the angles
  int ticks = 0;
};

double circle_height(double amplitude, double angle_deg);
double radians(double angle_deg);
double zigzag_y(double base_y, double amplitude,
                double angle_deg);
double period(double angular_speed);
double wavelength(double speed, double angular_speed);
void turn(Enemy& enemy);
void follow_wave(Enemy& enemy);

void form_up(State& state, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::zigzag
