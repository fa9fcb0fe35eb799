// A plain picture, cut into equal cells.
#pragma once

#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

// From the gaps or seams between the drawings. With none, a strip of squares, or one cell.
Size guess_cell(const Sheet& sheet);

// Row by row, without empty cells at the end. The cell must fit in the picture.
// Throws BadInput if it makes too many frames.
std::vector<Frame> cut_into_cells(const Sheet& sheet, Size cell);

}  // namespace shmup::sprites
