#pragma once

namespace shmup::many_bullets {

int cell_index(double x, double y, double cell_size,
               int columns, int rows);

}  // namespace shmup::many_bullets
