#include "chapters/01_animation/logic.h"

namespace shmup::animation {

// The cell to show now. Multiplying first loses nothing.
int frame_index(long long t_ms, int fps, int frames) {
  const long long count = t_ms * fps / 1000;
  return static_cast<int>(count % frames);
}

// Plays once: t_ms is the time since its own start, and
// `frames`, one past the last cell, means "finished".
int one_shot_frame(long long t_ms, int fps, int frames) {
  const long long count = t_ms * fps / 1000;
  return count < frames ? static_cast<int>(count) : frames;
}

}  // namespace shmup::animation
