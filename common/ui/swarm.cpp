#include "common/ui/swarm.h"

#include <algorithm>
#include <cmath>

namespace shmup::ui {

void Swarm::clear(int width, int height) {
  image_.width = std::max(width, 1);
  image_.height = std::max(height, 1);
  image_.pixels.assign(
      static_cast<std::size_t>(image_.width) * static_cast<std::size_t>(image_.height), 0);
}

void Swarm::upload() {
  texture_.replace(image_);
  ++uploads_;
}

void Swarm::set_brush(double radius, std::uint32_t packed_colour) {
  colour_ = packed_colour;
  radius = radius > 0.5 ? std::min(radius, 64.0) : 0.5;
  const int reach = static_cast<int>(radius - 0.25);
  half_widths_.clear();
  for (int y = -reach; y <= reach; ++y) {
    half_widths_.push_back(
        static_cast<int>(std::max(0.0, std::sqrt(radius * radius - y * y) - 0.25)));
  }
}

void Swarm::stamp(Vec2 centre) {
  const int reach = static_cast<int>(half_widths_.size() / 2);
  if (!Rect{0, 0, 1.0 * image_.width, 1.0 * image_.height}.grown(reach).contains(centre)) return;
  const int x = static_cast<int>(centre.x);
  int y = static_cast<int>(centre.y) - reach;
  for (const int half_width : half_widths_) {
    const int left = std::max(0, x - half_width);
    const int right = std::min(image_.width, x + half_width + 1);
    if (y >= 0 && y < image_.height && left < right) {
      const auto row = image_.pixels.begin() + static_cast<std::ptrdiff_t>(y) * image_.width;
      std::fill(row + left, row + right, colour_);
    }
    ++y;
  }
}

}  // namespace shmup::ui
