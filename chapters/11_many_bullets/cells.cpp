// The grid under the bullets: its lines, its numbers, and the cells that the step talks about.
#include <cmath>

#include "chapters/11_many_bullets/picture.h"

namespace shmup::many_bullets {
namespace {

Rect cell_box(const Grid& grid, int column, int row, int wide = 1, int tall = 1) {
  const double size = grid.cell_size;
  return {column * size, row * size, wide * size, tall * size};
}

Rect numbered_box(const Grid& grid, int cell) {
  return cell_box(grid, cell % grid.columns, cell / grid.columns);
}

void draw_lines(const Grid& grid, ui::Canvas& canvas, const Lens& lens) {
  const Rect all = lens.at(cell_box(grid, 0, 0, grid.columns, grid.rows));
  const double side = grid.cell_size * lens.zoom;
  const double thin = canvas.pixels(1);
  const double alpha = side < 30 ? 0.55 : 1;
  if (side >= 3) {
    for (int column = 1; column < grid.columns; ++column) {
      const double x = lens.at(Vec2{column * grid.cell_size, 0}).x;
      if (x <= all.x || x >= all.right()) continue;
      canvas.fill_rect({x, all.y, thin, all.h}, ui::Tone::line, alpha);
    }
    for (int row = 1; row < grid.rows; ++row) {
      const double y = lens.at(Vec2{0, row * grid.cell_size}).y;
      if (y <= all.y || y >= all.bottom()) continue;
      canvas.fill_rect({all.x, y, all.w, thin}, ui::Tone::line, alpha);
    }
  }
  canvas.rect(all, {ui::Tone::muted, 1, false, 0.6});
}

// Column numbers along the top and row numbers down the side, and the two bands that cross.
void draw_axes(const Grid& grid, ui::Canvas& canvas, const Lens& lens, int column, int row) {
  canvas.fill_rect(lens.at(cell_box(grid, column, 0, 1, grid.rows)), "column", 0.12);
  canvas.fill_rect(lens.at(cell_box(grid, 0, row, grid.columns, 1)), "row", 0.12);
  const int every =
      static_cast<int>(std::clamp(std::ceil(26 / (grid.cell_size * lens.zoom)), 1.0, 1e6));
  const auto number = [&](int i, int chosen, Vec2 at, ui::Ink ink, ui::Side side) {
    if (i != chosen && (i % every != 0 || std::abs(i - chosen) < every)) return;
    if (!lens.frame.grown(1).contains(at)) return;
    canvas.text(at, std::to_string(i), i == chosen ? ink : ui::Tone::muted, side);
  };
  for (int i = 0; i < grid.columns; ++i) {
    number(i, column, lens.at(Vec2{(i + 0.5) * grid.cell_size, 0}), "column", ui::Side::above);
  }
  for (int i = 0; i < grid.rows; ++i) {
    number(i, row, lens.at(Vec2{0, (i + 0.5) * grid.cell_size}), "row", ui::Side::left);
  }
}

// The cells that come before this one: whole rows, and then a part of its own.
void draw_sum(const Grid& grid, ui::Canvas& canvas, const Lens& lens, int column, int row) {
  const auto part = [&](Rect box, const char* ink, const std::string& words) {
    if (box.w <= 0 || box.h <= 0) return;
    const Rect shown = lens.at(box).grown(-1.5);
    canvas.fill_rect(shown, ink, 0.13);
    canvas.rect(shown, {ink, 1.5, false, 0.8});
    if (canvas.role() != ui::Canvas::Role::full || grid.cell_size * lens.zoom < 46) return;
    canvas.label({shown.centre().x, shown.bottom() + 3}, words, ink);
  };
  part(cell_box(grid, 0, 0, grid.columns, row), "row",
       canvas.tr("label.rows_before", {std::to_string(row), std::to_string(grid.columns),
                                       std::to_string(row * grid.columns)}));
  part(cell_box(grid, 0, row, column, 1), "column", "+ " + std::to_string(column));
}

void write_number(const Grid& grid, ui::Canvas& canvas, const Lens& lens, int cell, ui::Ink ink) {
  const Rect box = numbered_box(grid, cell);
  if (box.w * lens.zoom < 30 || !lens.window.contains(box.top_left())) return;
  canvas.text(lens.at(box.top_left()) + Vec2{-1, 10}, std::to_string(cell), ink, ui::Side::right,
              ui::TextSize::small);
}

// Solid: where the marked bullet looks. Dashed: the rest of the block, which looks at it.
void draw_block(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const Grid& grid = survey_of(scene).grid;
  const std::vector<int> cells = searched_cells(scene);
  const Rect all = lens.at(cell_box(grid, 0, 0, grid.columns, grid.rows));
  const Rect block = lens.at(numbered_box(grid, cells[0]).grown(grid.cell_size));
  canvas.rect(Lens(all, all).at(block), {ui::Tone::text, 1.5, true, 0.7});
  for (const int cell : cells) {
    if (cell != cells[0]) {
      canvas.fill_rect(lens.at(numbered_box(grid, cell)), "grid_tests", 0.16);
      canvas.rect(lens.at(numbered_box(grid, cell)), {"grid_tests", 1, false, 0.7});
    }
    if (!canvas.shows("block_numbers")) continue;
    write_number(grid, canvas, lens, cell, cell == cells[0] ? "cell" : "below");
  }
}

void draw_size_handle(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const double size = scene.settings.cell_size;
  // Where the field follows the cell size, the knob would run away from the mouse.
  if (scene.settings.columns > 0 || !lens.window.contains({0, 0})) return;
  const Rect first = lens.at(Rect{0, 0, size, size});
  canvas.measure({first.x, first.bottom()}, first.bottom_right(), {"cell_size"});
  canvas.handle(
      "cell_size", first.bottom_right(), "cell_size",
      [lens](Vec2 to) -> std::vector<sim::Assignment> {
        return {{"cell_size", lens.back(to).x}};
      },
      lens.zoom);
  canvas.label({first.centre().x, first.bottom() + 2}, canvas.value_text("cell_size"), "cell_size",
               ui::Side::below);
}

}  // namespace

void draw_cells(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const Grid& grid = survey_of(scene).grid;
  const Circle& marked = scene.state.bullets[0];
  const int cells = grid.columns * grid.rows;
  const int home = home_cell(scene);
  const int given = marked_cell(scene);
  draw_lines(grid, canvas, lens);
  if (canvas.shows("axes")) draw_axes(grid, canvas, lens, home % grid.columns, home / grid.columns);
  if (canvas.shows("numbers") && given == home) {
    draw_sum(grid, canvas, lens, home % grid.columns, home / grid.columns);
  }
  if (canvas.shows("block")) draw_block(scene, canvas, lens);
  if ((canvas.shows("numbers") || canvas.shows("sorted")) && cells <= 200) {
    for (int cell = 0; cell < cells; ++cell) {
      write_number(grid, canvas, lens, cell, cell == given ? ui::Ink("cell") : ui::Tone::muted);
    }
  }
  if (given != home) canvas.rect(lens.at(numbered_box(grid, home)), {ui::Tone::good, 2, true});
  if (given >= 0 && given < cells) {
    const Rect box = numbered_box(grid, given);
    canvas.fill_rect(lens.at(box), "cell", 0.22);
    canvas.rect(lens.at(box), {"cell", 2});
    if (given != home || !box.contains({marked.x, marked.y})) {
      canvas.arrow(lens.at(lens.inside({marked.x, marked.y})), lens.at(box).centre(),
                   {given == home ? ui::Ink("cell") : ui::Tone::bad, 2.5});
    }
  }
  if (canvas.shows("size")) draw_size_handle(scene, canvas, lens);
}

}  // namespace shmup::many_bullets
