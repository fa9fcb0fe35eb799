#include "sprites.h"

#include "chapters/01_animation/logic.h"

namespace {

// For a sprite whose cells each have their own time.
int timed_cell(const Sprite& sprite, long long t_ms) {
  long long loop_ms = 0;
  for (const int ms : sprite.durations_ms) loop_ms += ms;
  long long left_ms = t_ms % loop_ms;
  int cell = 0;
  for (const int ms : sprite.durations_ms) {
    if (left_ms < ms) break;
    left_ms -= ms;
    cell += 1;
  }
  return cell;
}

}  // namespace

void draw_animated(const Sprite& sprite, long long t_ms, int fps, Vec2 centre, Pose pose) {
  const int cell = sprite.durations_ms.empty() ? animation::frame_index(t_ms, fps, sprite.cells)
                                               : timed_cell(sprite, t_ms);
  draw_sprite(sprite, cell, centre, pose);
}

void draw_once(const Sprite& sprite, long long age_ms, int fps, Vec2 centre, Pose pose) {
  draw_sprite(sprite, animation::one_shot_frame(age_ms, fps, sprite.cells), centre, pose);
}
