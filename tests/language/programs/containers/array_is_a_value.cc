#include <array>
#include <cstdio>

std::array<int, 3> doubled(std::array<int, 3> a) {
  for (int& n : a) n *= 2;
  return a;
}

int main() {
  std::array<int, 3> a = {1, 2};
  auto b = doubled(a);
  std::printf("%d %d %d %d\n", a[1], b.at(1), b.back(), a == b);  // expect: 2 4 0 0
  a.fill(7);
  std::array<std::array<int, 2>, 2> grid = {{{1, 2}, {3, 4}}};
  std::printf("%d %d %zu\n", a.front(), grid[1][0], sizeof grid);  // expect: 7 3 16
}
