// A learner's own sprite, ready to draw in place of a built-in one.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "common/platform/render/image.h"

namespace shmup::sprites {

enum class Part { enemy, ship };
constexpr std::array<Part, 2> parts = {Part::enemy, Part::ship};

// "enemy" or "ship".
const char* name_of(Part part);
// The part that assets/sprites/<sprite>.png plays, if own art can stand in for it.
std::optional<Part> part_of(std::string_view sprite);

// Laid out as the built-in sheets are: one row of square cells that point right. A cell is drawn
// at the size of the built-in cell that it replaces.
struct Art {
  platform::Image strip;          // in the order of play, with any tag applied
  std::vector<int> durations_ms;  // one for each cell, each at least 1
  double shrunk_by = 1;           // the sheet's pixels along one of a cell's

  int cell_size() const { return strip.height; }
  int cells() const { return static_cast<int>(durations_ms.size()); }
  // The cell on show at a time, as the animation loops.
  int cell_at(long long t_ms) const;
  platform::Image cell(int index) const;
};

}  // namespace shmup::sprites

namespace shmup {
namespace sheet = sprites;  // as chapters of release 0.1 call it
}  // namespace shmup
