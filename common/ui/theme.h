// Every colour in the app, by what it means.
#pragma once

#include <array>
#include <cstdint>

#include "common/course/hue.h"

namespace shmup::ui {

using course::Hue;

struct Colour {
  std::uint32_t rgb = 0;  // 0xRRGGBB
  double alpha = 1;

  constexpr Colour faded(double opacity) const { return {rgb, alpha * opacity}; }
  Colour towards(Colour other, double amount) const;
  std::uint32_t packed() const;  // as Dear ImGui wants it
};

// The WCAG ratio, from 1 to 21.
double contrast(Colour a, Colour b);

struct Theme {
  Colour window = {0x0e1017};
  Colour pane = {0x181b26};
  Colour card = {0x212739};
  Colour scene = {0x0a0c14};
  Colour grid = {0x161a28};
  Colour line = {0x3d4660};
  Colour button = {0x2a3146};
  Colour button_hover = {0x38415d};
  Colour primary = {0x3d66d6};
  Colour primary_hover = {0x2f55bd};
  Colour on_primary = {0xffffff};
  Colour text = {0xe4e8f2};
  Colour muted = {0x9ca6bd};
  Colour accent = {0x82a8ff};
  Colour good = {0x7ee2a2};
  Colour bad = {0xff8f94};
  Colour keyword = {0x98a2d0};
  Colour number = {0xd9c9a3};
  std::array<Colour, 8> hues = {{{0xffb454},
                                 {0x5ad4e6},
                                 {0xd2a4ff},
                                 {0x9be07a},
                                 {0xff94c8},
                                 {0xf2e36b},
                                 {0x8fb8ff},
                                 {0xf4f6fb}}};

  Colour hue(Hue which) const { return hues[static_cast<std::size_t>(which)]; }
  bool is_light() const { return contrast(scene, {0x000000}) > contrast(scene, {0xffffff}); }
};

// For projectors and paper.
Theme light_theme();

}  // namespace shmup::ui
