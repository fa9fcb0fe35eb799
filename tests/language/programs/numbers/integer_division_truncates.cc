#include <cstdio>

int main() {
  int a = 7, b = -7;
  std::printf("%d %d %d %d\n", a / 2, b / 2, a / -2, b / -2);          // expect: 3 -3 -3 3
  std::printf("%d %d %d %d\n", a % 3, b % 3, a % -3, b % -3);          // expect: 1 -1 1 -1
  std::printf("%g %g %g\n", a / 2 * 2.0, a / 2.0 * 2, 1 / 2 * 100.0);  // expect: 6 7 0
}
