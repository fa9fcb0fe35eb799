// Divides a rectangle into rows or columns by what each part needs.
#pragma once

#include <array>
#include <span>

#include "common/math/shapes.h"

namespace shmup::ui {

// Every part gets its `least`, then each in turn its `wanted`, and the rest is shared by `growth`.
// Where even the leasts do not fit, all shrink alike. A part that needs nothing leaves no gap.
struct Need {
  double least = 0;
  double wanted = 0;
  double growth = 0;
};

constexpr Need exactly(double size) {
  return {size, size, 0};
}

constexpr Need at_least(double size) {
  return {size, size, 1};
}

enum class Way { down, across };

void split(Rect area, Way way, double gap, std::span<const Need> needs, std::span<Rect> parts);

template <class... Needs>
std::array<Rect, sizeof...(Needs)> split_rows(Rect area, double gap, Needs... needs) {
  std::array<Rect, sizeof...(Needs)> parts;
  split(area, Way::down, gap, std::array{needs...}, parts);
  return parts;
}

template <class... Needs>
std::array<Rect, sizeof...(Needs)> split_columns(Rect area, double gap, Needs... needs) {
  std::array<Rect, sizeof...(Needs)> parts;
  split(area, Way::across, gap, std::array{needs...}, parts);
  return parts;
}

// Each takes a strip, and a gap, off one side of `area`, and returns the strip.
Rect cut_top(Rect& area, double height, double gap = 0);
Rect cut_bottom(Rect& area, double height, double gap = 0);
Rect cut_left(Rect& area, double width, double gap = 0);
Rect cut_right(Rect& area, double width, double gap = 0);

// One that is too large keeps its top left corner inside.
Rect moved_inside(Rect box, Rect area);

constexpr Rect inset(Rect area, double across, double down) {
  return {area.x + across, area.y + down, area.w - 2 * across, area.h - 2 * down};
}

}  // namespace shmup::ui
