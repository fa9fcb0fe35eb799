#include <cstdio>

int corner(int (*rows)[3], int n) {
  return rows[n - 1][2];
}
int total(const int (&row)[3]) {
  int sum = 0;
  for (int n : row) sum += n;
  return sum;
}

int main() {
  int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
  int(*row)[3] = grid;
  int* starts[2] = {grid[1], grid[0]};
  ++row;
  std::printf("%d %d %d %d\n", (*row)[1], starts[0][0], corner(grid, 2), total(*row));
  // expect: 5 4 6 15
  std::printf("%zu %zu %zu\n", sizeof row, sizeof *row, sizeof starts);  // expect: 8 12 16
}
