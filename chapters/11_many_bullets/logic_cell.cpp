#include "chapters/11_many_bullets/logic_cell.h"

#include <algorithm>
#include <cmath>

namespace shmup::many_bullets {

// A point outside the grid belongs to the nearest edge cell.
int cell_index(double x, double y, double cell_size,
               int columns, int rows) {
  const int column =
      (int)std::clamp(x / cell_size, 0.0, columns - 1.0);
  const int row =
      (int)std::clamp(y / cell_size, 0.0, rows - 1.0);
  return row * columns + column;
}

}  // namespace shmup::many_bullets
