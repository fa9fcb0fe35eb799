// Layout units to Dear ImGui's pixels.
#pragma once

#include <algorithm>
#include <cmath>

#include "common/math/shapes.h"
#include "common/platform/window/imgui_compat.h"

namespace shmup::ui {

// A learner's formula can throw things anywhere; the renderer gets only finite numbers.
inline float to_pixels(double units, double scale) {
  return std::isnan(units) ? 0 : static_cast<float>(std::clamp(units * scale, -1e6, 1e6));
}

inline ImVec2 to_pixels(Vec2 units, double scale) {
  return {to_pixels(units.x, scale), to_pixels(units.y, scale)};
}

inline ImVec2 to_whole_pixels(Vec2 units, double scale) {
  return {std::round(to_pixels(units.x, scale)), std::round(to_pixels(units.y, scale))};
}

}  // namespace shmup::ui
