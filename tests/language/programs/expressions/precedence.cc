#include <cstdio>

int main() {
  int a = 2, b = 3, c = 4;
  std::printf("%d %d %d\n", a + b * c, a - b - c, c / a * b);       // expect: 14 -5 6
  std::printf("%d %d %d\n", !a == 0, a < b == b < c, a || b && 0);  // expect: 1 1 1
  std::printf("%d %d %d\n", - -a, -a * -b, ~a + 1);                 // expect: 2 6 -2
  int d = a++ + b;
  std::printf("%d %d\n", d, a);  // expect: 5 3
}
