#include "chapters/11_many_bullets/logic_grid.h"

#include <algorithm>
#include <cmath>

#include "chapters/04_circle_hits/logic.h"

namespace shmup::many_bullets {

bool touching(const Circle& a, const Circle& b) {
  return circle_hits::circles_hit(a.x, a.y, a.r, b.x, b.y, b.r);
}

// Each meets all the others, and each meeting is shared by two.
double pair_count(int bullets) {
  return bullets * (bullets - 1.0) / 2;
}

// The double loop: every circle against every later one.
void all_pairs(std::span<const Circle> circles, Found& found) {
  found.pairs.clear();
  long long tests = 0;
  for (unsigned a = 0; a < circles.size(); ++a) {
    for (unsigned b = a + 1; b < circles.size(); ++b) {
      tests += 1;
      if (touching(circles[a], circles[b])) {
        found.pairs.push_back({a, b});
      }
    }
  }
  found.tests = tests;
}

// Lays enough square cells to cover a field.
void cover(Grid& grid, double width, double height,
           double cell_size) {
  grid.cell_size = cell_size;
  grid.columns = (int)std::ceil(width / cell_size);
  grid.rows = (int)std::ceil(height / cell_size);
}

// A counting sort: count, add up, then deal out.
void sort_into_cells(Grid& grid,
                     std::span<const Circle> circles) {
  const int last = grid.columns * grid.rows - 1;
  // A spare, empty row gives the bottom row a row below it.
  const int slots = last + grid.columns + 2;
  grid.first.assign((unsigned)slots, 0);
  grid.cells.resize(circles.size());
  grid.sorted.resize(circles.size());

  // First find each circle's cell.
  for (unsigned i = 0; i < circles.size(); ++i) {
    const int cell =
        cell_index(circles[i].x, circles[i].y, grid.cell_size,
                   grid.columns, grid.rows);
    // A wrong formula must not write outside the array.
    grid.cells[i] = (unsigned)std::clamp(cell, 0, last);
  }
  // 1. Count the circles in each cell.
  for (unsigned cell : grid.cells) grid.first[cell] += 1;
  // 2. A running total says where each cell ends.
  unsigned total = 0;
  for (unsigned& count : grid.first) {
    total += count;
    count = total;
  }
  // 3. Fill each cell from its end back to its first place.
  for (unsigned i = 0; i < circles.size(); ++i) {
    const unsigned cell = grid.cells[i];
    grid.first[cell] -= 1;
    grid.sorted[grid.first[cell]] = {circles[i], i, (int)cell};
  }
}

// Cells side by side are one unbroken run of `sorted`.
Places places(const Grid& grid, int left, int right) {
  return {grid.first[left], grid.first[right + 1]};
}

// One row down is a whole row of cells later.
int cell_below(int cell, int columns) {
  return cell + columns;
}

// Only what comes later in `sorted`: so each pair is met once.
Nearby nearby(const Grid& grid, unsigned place) {
  const int cell = grid.sorted[place].cell;
  const int column = cell % grid.columns;
  const int left = column > 0 ? 1 : 0;
  const int right = column < grid.columns - 1 ? 1 : 0;
  const int below = cell_below(cell, grid.columns);
  Nearby look;
  look.beside = places(grid, cell, cell + right);
  look.beside.from = place + 1;
  look.below = places(grid, below - left, below + right);
  return look;
}

// Notes down every run that has something in it.
void list_jobs(const Grid& grid, std::vector<Job>& jobs) {
  jobs.resize(2 * grid.sorted.size());
  unsigned count = 0;
  for (unsigned i = 0; i < grid.sorted.size(); ++i) {
    const Nearby look = nearby(grid, i);
    // An empty run is written over by the next. An `if` would
    // do too, but is slower: the processor cannot predict it.
    jobs[count] = {i, look.beside};
    count += look.beside.from < look.beside.to ? 1 : 0;
    jobs[count] = {i, look.below};
    count += look.below.from < look.below.to ? 1 : 0;
  }
  jobs.resize(count);
}

// The same pairs as all_pairs, from far fewer tests.
void grid_pairs(const Grid& grid, Found& found) {
  found.pairs.clear();
  found.tests = 0;
  list_jobs(grid, found.jobs);
  // A job is one circle and a run of its neighbours.
  for (unsigned j = 0; j < found.jobs.size(); ++j) {
    const Entry& a = grid.sorted[found.jobs[j].place];
    const Places run = found.jobs[j].against;
    for (unsigned i = run.from; i < run.to; ++i) {
      const Entry& b = grid.sorted[i];
      if (touching(a.circle, b.circle)) {
        found.pairs.push_back({a.number, b.number});
      }
    }
    found.tests += run.to - run.from;
  }
}

}  // namespace shmup::many_bullets
