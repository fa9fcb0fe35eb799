#include <cstdio>

int main() {
  bool a = 256, b = 0.001, c = -0.0;
  std::printf("%d %d %d\n", a, b, c);         // expect: 1 1 0
  std::printf("%d %d %d\n", a + b, -a, !!7);  // expect: 2 -1 1
  a += 1;
  c |= 2;
  b &= 2;
  std::printf("%d %d %d\n", a, b, c);  // expect: 1 0 1
  int x = 5;
  std::printf("%d\n", 0 < x < 3);  // expect: 1
}
