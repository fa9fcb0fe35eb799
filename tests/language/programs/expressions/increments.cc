#include <cstdio>

int main() {
  int i = 5;
  int a = i++;
  int b = ++i;
  int c = i--;
  std::printf("%d %d %d %d\n", a, b, c, i);  // expect: 5 7 7 6
  ++ ++i;
  (++i) += 10;
  std::printf("%d\n", i);  // expect: 19
  double d = 0.5;
  double e = d++;
  std::printf("%g %g\n", d, e);  // expect: 1.5 0.5
}
