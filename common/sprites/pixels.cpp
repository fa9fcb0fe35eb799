#include "common/sprites/pixels.h"

#include <algorithm>
#include <utility>

namespace shmup::sprites {

platform::Image blank_image(int width, int height) {
  return {width, height,
          std::vector<std::uint32_t>(static_cast<std::size_t>(width) *
                                     static_cast<std::size_t>(height))};
}

std::uint32_t& pixel_at(platform::Image& image, int x, int y) {
  return image.pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width) +
                      static_cast<std::size_t>(x)];
}

platform::Image turned_clockwise(platform::Image image, int quarter_turns) {
  for (int turn = 0; turn < quarter_turns; ++turn) {
    platform::Image turned = blank_image(image.height, image.width);
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        pixel_at(turned, image.height - 1 - y, x) = image.at(x, y);
      }
    }
    image = std::move(turned);
  }
  return image;
}

platform::Image halved(const platform::Image& image) {
  platform::Image half = blank_image((image.width + 1) / 2, (image.height + 1) / 2);
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      Blend blend;
      for (int corner = 0; corner < 4; ++corner) {
        blend.add(image.at(std::min(2 * x + corner % 2, image.width - 1),
                           std::min(2 * y + corner / 2, image.height - 1)));
      }
      pixel_at(half, x, y) = blend.mean();
    }
  }
  return half;
}

std::uint32_t laid_over(std::uint32_t top, std::uint32_t beneath) {
  const std::uint32_t upper = top >> 24U;
  const std::uint32_t lower = (beneath >> 24U) * (255 - upper) / 255;
  if (lower == 0) return top;
  std::uint32_t pixel = (upper + lower) << 24U;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const std::uint32_t sum = (top >> shift & 0xFFU) * upper + (beneath >> shift & 0xFFU) * lower;
    pixel |= sum / (upper + lower) << shift;
  }
  return pixel;
}

std::uint32_t Blend::mean() const {
  if (alpha_ == 0) return 0;
  return red_ / alpha_ | (green_ / alpha_) << 8U | (blue_ / alpha_) << 16U |
         (alpha_ / count_) << 24U;
}

}  // namespace shmup::sprites
