// Small operations on pictures and their pixels.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "common/platform/render/image.h"

namespace shmup::sprites {

constexpr bool is_solid(std::uint32_t pixel) {
  return pixel >> 24U >= 128;
}

// A pixel's colour as 0xRRGGBB.
constexpr std::uint32_t colour_of(std::uint32_t pixel) {
  return (pixel & 0xFFU) << 16U | (pixel & 0xFF00U) | (pixel >> 16U & 0xFFU);
}

// The largest difference in red, green or blue.
inline int colour_distance(std::uint32_t a, std::uint32_t b) {
  const auto apart = [=](unsigned shift) {
    return std::abs(static_cast<int>(a >> shift & 0xFFU) - static_cast<int>(b >> shift & 0xFFU));
  };
  return a == b ? 0 : std::max({apart(0), apart(8), apart(16)});
}

inline const std::uint32_t* row_of(const platform::Image& image, int y) {
  return image.pixels.data() + static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width);
}

platform::Image blank_image(int width, int height);
std::uint32_t& pixel_at(platform::Image& image, int x, int y);
platform::Image turned_clockwise(platform::Image image, int quarter_turns);
platform::Image halved(const platform::Image& image);

std::uint32_t laid_over(std::uint32_t top, std::uint32_t beneath);

// The mean of some pixels, in which a clear one lends no colour.
class Blend {
 public:
  void add(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    red_ += (pixel & 0xFFU) * alpha;
    green_ += (pixel >> 8U & 0xFFU) * alpha;
    blue_ += (pixel >> 16U & 0xFFU) * alpha;
    alpha_ += alpha;
    ++count_;
  }
  std::uint32_t mean() const;

 private:
  std::uint32_t red_ = 0;
  std::uint32_t green_ = 0;
  std::uint32_t blue_ = 0;
  std::uint32_t alpha_ = 0;
  std::uint32_t count_ = 0;
};

}  // namespace shmup::sprites
