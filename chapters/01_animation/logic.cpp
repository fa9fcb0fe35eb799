#include "chapters/01_animation/logic.h"

#include "common/math/world.h"

namespace shmup::animation {

// How often the whole sheet plays in one second.
double loops_per_second(double fps, double frames) {
  return fps / frames;
}

// How long one cell stays on the screen, in ms.
double cell_time(double fps) {
  return 1000 / fps;
}

// How many whole cells have gone by.
long long rough_count(double t_ms, double fps) {
  const double cell_ms = 1000 / fps;
  return (long long)(t_ms / cell_ms);
}

// A first try: divide, drop the fraction, wrap round.
int rough_index(double t_ms, double fps, int frames) {
  const double cell_ms = 1000 / fps;
  const long long count = (long long)(t_ms / cell_ms);
  return (int)(count % frames);
}

// The same count in whole numbers, with nothing rounded.
long long exact_count(long long t_ms, int fps) {
  return t_ms * fps / 1000;
}

// The cell to show now. Multiplying first loses nothing.
int frame_index(long long t_ms, int fps, int frames) {
  return (int)(t_ms * fps / 1000 % frames);
}

// Plays once. One past the last cell means "finished".
int one_shot_frame(long long age_ms, int fps, int frames) {
  const long long count = age_ms * fps / 1000;
  if (count < frames) return (int)count;
  return frames;
}

// An explosion is timed from its own start.
int explosion_frame(const State& state, int fps) {
  const long long age_ms = state.t_ms - state.hit_ms;
  return one_shot_frame(age_ms, fps, explosion_cells);
}

// Animates any sprite whose cells are in order.
void draw_animation(Screen& screen, Vec2 position, Sheet sheet,
                    int fps, int frames) {
  const int frame = frame_index(screen.t_ms, fps, frames);
  screen.draw_cell(sheet, frame, position);
}

// The enemy's turn is drawn in 4, 8 and 16 cells.
Sheet spinner_sheet(int frames) {
  if (frames <= 4) return Sheet::spinner4;
  if (frames <= 8) return Sheet::spinner8;
  return Sheet::spinner;
}

// Position, sheet, cells a second, number of cells.
std::array<Actor, 3> actors(const Settings& settings) {
  const Sheet sheet = spinner_sheet(settings.frames);
  return {{
      {{70, 60}, sheet, settings.fps, settings.frames},
      {{70, 165}, Sheet::moth, 6, 4},
      {{70, 270}, Sheet::ship, 15, 4},
  }};
}

// The clock counts whole milliseconds, in 64 bits.
long long clock_ms(const Settings& settings, long long ticks) {
  const long long before =
      settings.hours * ms_per_hour + settings.start_ms;
  const long long t_ms = before + ticks_to_ms(ticks);
  return t_ms;
}

void read_clock(State& state, const Settings& settings) {
  state.t_ms = clock_ms(settings, state.ticks);
  // Setting the clock back must not make an age negative.
  if (state.hit_ms > state.t_ms) state.hit_ms = state.t_ms;
}

State start(const Settings& settings) {
  State state;
  read_clock(state, settings);
  state.hit_ms = state.t_ms;
  return state;
}

// One tick. No cell is stored: the time alone decides it.
void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  read_clock(state, settings);
  const bool pressed = input.fire && !state.was_firing;
  if (pressed) state.hit_ms = state.t_ms;
  state.was_firing = input.fire;
}

}  // namespace shmup::animation
