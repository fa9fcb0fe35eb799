#include <cstdio>

int main() {
  int a, b;
  double d;
  a = b = 7;
  d = a = 2.9;
  std::printf("%d %d %g\n", a, b, d);  // expect: 2 7 2
  (a = 4) += 1;
  a += b *= 2;
  std::printf("%d %d\n", a, b);  // expect: 19 14
  if ((a = 0)) return 1;
  std::printf("%d\n", a);  // expect: 0
}
