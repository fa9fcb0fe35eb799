#include "common/sprites/sheet.h"

#include <algorithm>
#include <array>

namespace shmup::sprites {

const char* name_of(Direction direction) {
  constexpr std::array names = {"forward", "reverse", "pingpong", "pingpong_reverse"};
  return names[static_cast<std::size_t>(direction)];
}

const char* name_of(Format format) {
  constexpr std::array names = {"PNG", "BMP", "JPEG", "GIF"};
  return names[static_cast<std::size_t>(format)];
}

const char* name_of(Layout layout) {
  constexpr std::array names = {"grid",          "animation", "aseprite",
                                "texturepacker", "starling",  "libgdx"};
  return names[static_cast<std::size_t>(layout)];
}

std::vector<int> order_of_play(const Tag& tag) {
  if (!tag.listed.empty()) return tag.listed;
  std::vector<int> order;
  for (int frame = tag.from; frame <= tag.to; ++frame) order.push_back(frame);
  if (tag.direction == Direction::reverse || tag.direction == Direction::pingpong_reverse) {
    std::reverse(order.begin(), order.end());
  }
  if (tag.direction == Direction::pingpong || tag.direction == Direction::pingpong_reverse) {
    for (int back = tag.to - tag.from - 1; back > 0; --back) {
      order.push_back(order[static_cast<std::size_t>(back)]);
    }
  }
  return order;
}

}  // namespace shmup::sprites
