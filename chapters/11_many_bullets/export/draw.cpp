#include "draw.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/math/world.h"
#include "sprites.h"

namespace many_bullets {

constexpr Vec2 corner = {0, 80};  // of the field, in the window

void draw_grid(const Grid& grid, Vec2 field, double zoom) {
  const double size = grid.cell_size * zoom;
  if (size < 5) return;  // too fine to see
  for (int column = 0; column < grid.columns; ++column) {
    fill_rect({corner.x + column * size, corner.y, 1, field.y * zoom}, navy);
  }
  for (int row = 0; row < grid.rows; ++row) {
    fill_rect({corner.x, corner.y + row * size, field.x * zoom, 1}, navy);
  }
}

void draw(const State& state, const Settings& settings) {
  // `static` keeps their memory from one frame to the next.
  static Grid grid;
  static Found found;
  cover(grid, state.field.x, state.field.y, settings.cell_size);
  sort_into_cells(grid, state.bullets);
  grid_pairs(grid, found);
  std::vector<bool> hit(state.bullets.size());
  for (const Pair& pair : found.pairs) hit[pair.a] = hit[pair.b] = true;

  // A large crowd has a large field, which is shrunk to fit.
  const double zoom = std::min(world_width / state.field.x, 320 / state.field.y);
  draw_grid(grid, state.field, zoom);
  draw_rect({corner.x, corner.y, state.field.x * zoom, state.field.y * zoom}, slate);
  for (unsigned i = 0; i < state.bullets.size(); ++i) {
    const Circle& bullet = state.bullets[i];
    fill_circle(corner + Vec2{bullet.x, bullet.y} * zoom, std::max(bullet.r * zoom, 0.5),
                hit[i] ? yellow : blue);
  }

  const auto every_pair = static_cast<long long>(pair_count(settings.bullets));
  draw_text("@export.play.bullets@ " + std::to_string(state.bullets.size()), {12, 40}, 20, blue);
  draw_text("@export.play.touching@ " + std::to_string(found.pairs.size()), {320, 40}, 20, yellow);
  draw_text("@export.play.grid_tests@ " + std::to_string(found.tests), {12, 428}, 16, green);
  draw_text("@export.play.all_tests@ " + std::to_string(every_pair), {12, 454}, 16, red);
}

}  // namespace many_bullets
