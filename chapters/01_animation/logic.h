// Chapter 1: which cell of a sprite sheet to show, and when.
#pragma once

namespace shmup::animation {

int frame_index(long long t_ms, int fps, int frames);
int one_shot_frame(long long t_ms, int fps, int frames);

}  // namespace shmup::animation
