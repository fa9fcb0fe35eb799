// Chapter 11's classic bugs. Each stands in for the taught function of the same name.
#pragma once

#include "chapters/11_many_bullets/logic_grid.h"

namespace shmup::many_bullets {

namespace times_rows {
int cell_index(double x, double y, double cell_size, int columns, int rows);
}
namespace no_clamp {
int cell_index(double x, double y, double cell_size, int columns, int rows);
}
namespace own_cell_only {
Nearby nearby(const Grid& grid, unsigned place);
}
namespace whole_cell {
Nearby nearby(const Grid& grid, unsigned place);
}

}  // namespace shmup::many_bullets
