// The pictures in assets/. Each is one row of square cells, pointing right.
#pragma once

#include "engine/graphics.h"

namespace sprites {

// The file, the size of a cell in the world, and the number of cells. A list after those gives
// each cell a time of its own, in ms.
// @sprites@

}  // namespace sprites

// Draws a sprite that loops through its cells, `fps` of them a second.
void draw_animated(const Sprite& sprite, long long t_ms, int fps, Vec2 centre, Pose pose = {});

// Draws a sprite that plays once, and is gone when `age_ms` is past its end.
void draw_once(const Sprite& sprite, long long age_ms, int fps, Vec2 centre, Pose pose = {});
