// The four kinds of screen that the interface is designed for. No other code compares the screen's
// size with a number.
#pragma once

#include "common/math/shapes.h"

namespace shmup::ui {

enum class SizeClass {
  upright,   // a phone, or any narrow window
  sideways,  // a phone on its side, or any low window
  laptop,
  desk,  // tall enough for larger type, and a title on every pane
};

constexpr double finger_size = 44;
// Text grows only while the screen keeps this many units.
constexpr Vec2 smallest_screen = {310, 270};

constexpr SizeClass size_class_of(Vec2 units) {
  if (units.x >= 1000 && units.y >= 500)
    return units.y >= 800 ? SizeClass::desk : SizeClass::laptop;
  return units.x < 520 || units.y > units.x ? SizeClass::upright : SizeClass::sideways;
}

constexpr bool is_phone(SizeClass size) {
  return size == SizeClass::upright || size == SizeClass::sideways;
}

}  // namespace shmup::ui
