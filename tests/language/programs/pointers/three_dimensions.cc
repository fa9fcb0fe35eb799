#include <cstdio>

short cube[2][3][4];

int main() {
  short n = 0;
  for (auto& plane : cube)
    for (auto& row : plane)
      for (short& cell : row) cell = n++;
  std::printf("%d %d %d\n", cube[1][2][3], cube[1][0][2], *(*(*cube + 2) + 1));  // expect: 23 14 9
  std::printf("%zu %zu\n", sizeof cube[0], sizeof cube[0][0]);                   // expect: 24 8
}
