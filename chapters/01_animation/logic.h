// Chapter 1: which cell of a sprite sheet to show, and when.
#pragma once

#include <array>
#include <vector>

#include "common/math/shapes.h"
#include "common/sim/input.h"

namespace shmup::animation {

constexpr long long ms_per_hour = 3'600'000;
constexpr int explosion_cells = 8;

// What the sliders and the ruler set.
struct Settings {
  int fps = 10;            // cells a second
  int frames = 4;          // cells in the loop
  int hours = 0;           // played before this scene
  long long start_ms = 0;  // where the clock was set to
};

struct State {
  long long ticks = 0;   // since the clock was set
  long long t_ms = 0;    // the game's clock
  long long hit_ms = 0;  // when the explosion began
  bool was_firing = false;
};

enum class Sheet {
  spinner4,
  spinner8,
  spinner,
  moth,
  ship,
  drone
};

// Something on the screen that loops through its sheet.
struct Actor {
  Vec2 position;
  Sheet sheet = Sheet::ship;
  int fps = 1;
  int frames = 1;
};

// One cell of a sheet, and where it goes.
struct Stamp {
  Sheet sheet = Sheet::ship;
  int cell = 0;
  Vec2 position;
};

// All that drawing needs from the rest of the game.
struct Screen {
  long long t_ms = 0;
  std::vector<Stamp> stamps;  // to be painted in this order

  void draw_cell(Sheet sheet, int cell, Vec2 position) {
    stamps.push_back({sheet, cell, position});
  }
};

double loops_per_second(double fps, double frames);
double cell_time(double fps);
long long rough_count(double t_ms, double fps);
int rough_index(double t_ms, double fps, int frames);
long long exact_count(long long t_ms, int fps);
int frame_index(long long t_ms, int fps, int frames);
int one_shot_frame(long long age_ms, int fps, int frames);
int explosion_frame(const State& state, int fps);
long long clock_ms(const Settings& settings, long long ticks);
void draw_animation(Screen& screen, Vec2 position, Sheet sheet,
                    int fps, int frames);
Sheet spinner_sheet(int frames);
std::array<Actor, 3> actors(const Settings& settings);

void read_clock(State& state, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::animation
