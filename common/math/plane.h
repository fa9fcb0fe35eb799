// Measures of the world's plane, for the app. The taught code spells its own out.
#pragma once

#include <cmath>

#include "common/math/shapes.h"
#include "common/math/world.h"

namespace shmup {

constexpr Rect whole_world = {0, 0, world_width, world_height};

// Not hypot, whose last bit differs between systems.
inline double length_of(Vec2 way) {
  return std::sqrt(way.x * way.x + way.y * way.y);
}

}  // namespace shmup
