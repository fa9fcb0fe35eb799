#include <cstdio>

struct Grid {
  int cells[6] = {};
  int& operator()(int x, int y) { return cells[y * 3 + x]; }
  int* operator[](int y) { return cells + y * 3; }
};

int main() {
  Grid g;
  g(2, 1) = 7;
  g[0][1] = g[1][2] + 1;
  std::printf("%d %d\n", g(1, 0), g.cells[5]);  // expect: 8 7
}
