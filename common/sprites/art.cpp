#include "common/sprites/art.h"

#include <algorithm>
#include <numeric>

namespace shmup::sprites {

const char* name_of(Part part) {
  return part == Part::ship ? "ship" : "enemy";
}

std::optional<Part> part_of(std::string_view sprite) {
  // The boss stays: its cells show its phase.
  constexpr std::array<std::string_view, 8> enemies = {"dart",    "drone",    "moth",     "raider",
                                                       "spinner", "spinner4", "spinner8", "turret"};
  if (sprite == "ship") return Part::ship;
  if (std::find(enemies.begin(), enemies.end(), sprite) != enemies.end()) return Part::enemy;
  return std::nullopt;
}

int Art::cell_at(long long t_ms) const {
  long long left = t_ms % std::accumulate(durations_ms.begin(), durations_ms.end(), 0LL);
  std::size_t index = 0;
  while (left >= durations_ms[index]) left -= durations_ms[index++];
  return static_cast<int>(index);
}

platform::Image Art::cell(int index) const {
  return platform::crop(strip, index * cell_size(), 0, cell_size(), cell_size());
}

}  // namespace shmup::sprites
