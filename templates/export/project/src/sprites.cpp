#include "sprites.h"

#include "chapters/01_animation/logic.h"
#include "chapters/01_animation/logic_uneven.h"

void draw_animated(const Sprite& sprite, long long t_ms, int fps, Vec2 centre, Pose pose) {
  const int cell = sprite.durations_ms.empty() ? animation::frame_index(t_ms, fps, sprite.cells)
                                               : animation::timed_cell(t_ms, sprite.durations_ms);
  draw_sprite(sprite, cell, centre, pose);
}

void draw_once(const Sprite& sprite, long long age_ms, int fps, Vec2 centre, Pose pose) {
  draw_sprite(sprite, animation::one_shot_frame(age_ms, fps, sprite.cells), centre, pose);
}
