#include "common/sprites/grid.h"

#include <algorithm>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/guess/ink.h"

namespace shmup::sprites {

std::optional<Cuts> cuts_for(const Slicing& slicing, const Cuts& guessed, int length) {
  if (slicing == Slicing()) return guessed;
  Cuts cuts = {.margin = slicing.margin.value_or(slicing.sized() ? 0 : guessed.margin),
               .spacing = slicing.spacing.value_or(slicing.sized() ? 0 : guessed.spacing)};
  const int between_margins = length - 2 * cuts.margin + cuts.spacing;
  if (slicing.cell) {
    cuts.cell = *slicing.cell;
    const int pitch = cuts.cell + cuts.spacing;
    // The far margin need not equal the near one.
    const bool even = between_margins > 0 && between_margins % pitch == 0;
    const int room = (between_margins + (even ? 0 : cuts.margin)) / pitch;
    cuts.count = slicing.count.value_or(room);
    return cuts.count >= 1 && cuts.count <= room ? std::optional(cuts) : std::nullopt;
  }
  const bool leaves_canvas = guessed.start(guessed.count) + guessed.cell <= length;
  if (!slicing.count && leaves_canvas)
    return cuts_for({guessed.count, guessed.cell, cuts.margin, cuts.spacing}, guessed, length);
  cuts.count = slicing.count.value_or(guessed.count);
  cuts.cell = between_margins / cuts.count - cuts.spacing;
  cuts.spare = between_margins % cuts.count;
  return cuts.cell >= 1 ? std::optional(cuts) : std::nullopt;
}

std::vector<Frame> cut_into_cells(const Sheet& sheet, const Grid& grid) {
  check_frame_count(area_of({grid.across.count, grid.down.count}));
  const Size cell = {grid.across.cell, grid.down.cell};
  std::vector<Frame> frames;
  for (int row = 0; row < grid.down.count; ++row) {
    for (int column = 0; column < grid.across.count; ++column) {
      frames.push_back({.x = grid.across.start(column),
                        .y = grid.down.start(row),
                        .w = cell.w,
                        .h = cell.h,
                        .source = cell});
    }
  }
  const Ink ink(sheet);
  const auto last_drawn = std::find_if(frames.rbegin(), frames.rend(), [&](const Frame& frame) {
    return ink.marks({frame.x, frame.y, frame.w, frame.h});
  });
  if (last_drawn != frames.rend()) frames.erase(last_drawn.base(), frames.end());
  return frames;
}

}  // namespace shmup::sprites
