// Tells the drawings in a picture from what lies behind them.
#pragma once

#include <cstdint>
#include <optional>

#include "common/sprites/pixels.h"
#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct Area {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;
};

// The colour at all four corners of the area or along most of its edge, or magenta at its last
// corner. Nothing if the picture has transparency, or only that colour.
std::optional<std::uint32_t> backdrop_of(const Sheet& sheet, Area area);

class Ink {
 public:
  explicit Ink(const Sheet& sheet);

  const platform::Image& image() const { return image_; }
  // From 0 for the background to 255. A glow counts for less than a body.
  int of(std::uint32_t pixel) const {
    const int strength = backdrop_ ? 4 * (colour_distance(colour_of(pixel), *backdrop_) - noise_)
                                   : static_cast<int>(pixel >> 24U);
    return strength < 16 ? 0 : std::min(strength, 255);
  }
  bool marks(Area area) const;
  // How many times pixel art has been enlarged, or 1.
  int zoom() const;

 private:
  const platform::Image& image_;
  std::optional<std::uint32_t> backdrop_;
  int noise_;
  mutable int zoom_ = 0;  // worked out when first asked for
};

}  // namespace shmup::sprites
