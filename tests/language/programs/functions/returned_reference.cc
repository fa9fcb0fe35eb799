#include <cstdio>

int cells[6];
int& at(int x, int y) {
  return cells[y * 3 + x];
}

int main() {
  at(1, 1) = 4;
  at(1, 1)++;
  int copy = at(1, 1);
  int& same = at(1, 1);
  same *= 2;
  std::printf("%d %d\n", copy, cells[4]);  // expect: 5 10
}
