#include "chapters/11_many_bullets/bugs.h"

#include <algorithm>

namespace shmup::many_bullets {

namespace times_rows {
int cell_index(double x, double y, double cell_size,
               int columns, int rows) {
  const int column =
      (int)std::clamp(x / cell_size, 0.0, columns - 1.0);
  const int row =
      (int)std::clamp(y / cell_size, 0.0, rows - 1.0);
  return row * rows + column;
}
}  // namespace times_rows

namespace no_clamp {
int cell_index(double x, double y, double cell_size,
               int columns, int rows) {
  const int column = (int)(x / cell_size);
  const int row =
      (int)std::clamp(y / cell_size, 0.0, rows - 1.0);
  return row * columns + column;
}
}  // namespace no_clamp

namespace own_cell_only {
Nearby nearby(const Grid& grid, unsigned place) {
  const int cell = grid.sorted[place].cell;
  Nearby look;
  look.beside = places(grid, cell, cell);
  look.beside.from = place + 1;
  return look;
}
}  // namespace own_cell_only

namespace whole_cell {
Nearby nearby(const Grid& grid, unsigned place) {
  const int cell = grid.sorted[place].cell;
  const int column = cell % grid.columns;
  const int left = column > 0 ? 1 : 0;
  const int right = column < grid.columns - 1 ? 1 : 0;
  const int below = cell_below(cell, grid.columns);
  Nearby look;
  look.beside = places(grid, cell, cell + right);
  look.below = places(grid, below - left, below + right);
  return look;
}
}  // namespace whole_cell

}  // namespace shmup::many_bullets
