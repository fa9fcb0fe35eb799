// A plain picture, cut into equal cells.
#pragma once

#include <optional>
#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

// What a learner has said about one side of a grid. What is left out is worked out, or guessed.
struct Slicing {
  std::optional<int> count;
  std::optional<int> cell;
  std::optional<int> margin;
  std::optional<int> spacing;

  bool sized() const { return count || cell; }
  bool operator==(const Slicing&) const = default;
};

// Nothing if the cells do not fit in `length`.
std::optional<Cuts> cuts_for(const Slicing& slicing, const Cuts& guessed, int length);

// Row by row, without empty cells at the end. Throws BadInput if it makes too many frames.
std::vector<Frame> cut_into_cells(const Sheet& sheet, const Grid& grid);

}  // namespace shmup::sprites
