#include <cstdio>

int main() {
  int cells[2] = {1, 2};
  int& first = cells[0];
  auto f = [cells, first] { return cells[1] * 10 + first; };
  cells[0] = cells[1] = 9;
  std::printf("%d\n", f());  // expect: 21
}
