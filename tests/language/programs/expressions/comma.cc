#include <cstdio>

int main() {
  int a = 0;
  int b = (a++, a++, a * 10);
  std::printf("%d %d\n", a, b);  // expect: 2 20
  (a, b) = 3;
  a = 1, 2;
  std::printf("%d %d\n", a, b);  // expect: 1 3
  for (int i = 0, j = 5; i < j; ++i, --j) std::printf("%d%d;", i, j);
  std::printf("\n");  // expect: 05;14;23;
}
