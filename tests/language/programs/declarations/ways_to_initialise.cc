#include <cstdio>

int main() {
  int a(1), b{2}, c = {3}, d{}, e = int();
  double f{a * 1.5};
  char g{65};
  int(h) = 8;
  std::printf("%d %d %d %d %d %g %c %d\n", a, b, c, d, e, f, g, h);  // expect: 1 2 3 0 0 1.5 A 8
  a = {};
  b = {9};
  std::printf("%d %d\n", a, b);  // expect: 0 9
}
