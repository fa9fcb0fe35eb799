#include "chapters/01_animation/bugs.h"

#include "common/math/world.h"

namespace shmup::animation {

namespace no_remainder {
int frame_index(long long t_ms, int fps, int /*frames*/) {
  return (int)(t_ms * fps / 1000);
}
}  // namespace no_remainder

namespace integer_cell_time {
int frame_index(long long t_ms, int fps, int frames) {
  return (int)(t_ms / (1000 / fps) % frames);
}
}  // namespace integer_cell_time

namespace float_clock {
long long clock_ms(const Settings& settings, long long ticks) {
  const long long before =
      settings.hours * ms_per_hour + settings.start_ms;
  const auto t_ms = float(before + ticks_to_ms(ticks));
  return (long long)t_ms;
}
}  // namespace float_clock

namespace global_clock {
int explosion_frame(const State& state, int fps) {
  const long long age_ms = state.t_ms - state.hit_ms;
  if (exact_count(age_ms, fps) >= explosion_cells)
    return explosion_cells;
  return frame_index(state.t_ms, fps, explosion_cells);
}
}  // namespace global_clock

}  // namespace shmup::animation
