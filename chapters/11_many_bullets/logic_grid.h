// Finding the circles that touch, among very many.
#pragma once

#include <span>
#include <vector>

#include "chapters/11_many_bullets/logic_cell.h"

namespace shmup::many_bullets {

struct Circle {
  double x = 0;
  double y = 0;
  double r = 0;
};

// Two circles that touch, by their numbers, in either order.
struct Pair {
  unsigned a = 0;
  unsigned b = 0;
};

struct Entry {
  Circle circle;
  unsigned number = 0;  // where it was before sorting
  int cell = 0;
};

// Keep a Grid and a Found between ticks, to reuse their memory.
struct Grid {
  double cell_size = 1;
  int columns = 1;
  int rows = 1;
  std::vector<Entry> sorted;    // cell 0's, then cell 1's...
  std::vector<unsigned> first;  // each cell's place in sorted
  std::vector<unsigned> cells;  // each circle's cell
};

// The places in `sorted` from `from` up to, but not, `to`.
struct Places {
  unsigned from = 0;
  unsigned to = 0;
};

// What one circle must be tested against.
struct Nearby {
  Places beside;
  Places below;
};

// The circle at one place, and a run to test it against.
struct Job {
  unsigned place = 0;
  Places against;
};

struct Found {
  std::vector<Pair> pairs;
  long long tests = 0;    // how many it took to find them
  std::vector<Job> jobs;  // grid_pairs's working space
};

bool touching(const Circle& a, const Circle& b);
double pair_count(int bullets);
void all_pairs(std::span<const Circle> circles, Found& found);
int cell_below(int cell, int columns);
Places places(const Grid& grid, int left, int right);
Nearby nearby(const Grid& grid, unsigned place);

// No circle may be wider than cell_size. Circles outside the
// width and height are still found, only more slowly.
void cover(Grid& grid, double width, double height,
           double cell_size);
void sort_into_cells(Grid& grid,
                     std::span<const Circle> circles);
void list_jobs(const Grid& grid, std::vector<Job>& jobs);
void grid_pairs(const Grid& grid, Found& found);

}  // namespace shmup::many_bullets
