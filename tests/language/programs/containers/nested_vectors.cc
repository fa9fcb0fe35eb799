#include <cstdio>
#include <vector>

int main() {
  std::vector<std::vector<int>> grid(2, std::vector<int>(3, 1));
  grid[0][1] = 5;
  grid.push_back({7});
  grid[1].push_back(9);
  auto copy = grid;
  copy[2][0] = 0;
  for (const auto& row : grid) {
    for (int n : row) std::printf("%d;", n);
    std::printf("\n");
    // expect: 1;5;1;
    // expect: 1;1;1;9;
    // expect: 7;
  }
  std::printf("%d %d\n", copy == grid, copy < grid);  // expect: 0 1
}
