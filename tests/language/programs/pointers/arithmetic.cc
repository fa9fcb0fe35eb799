#include <cstdio>

int main() {
  double a[5] = {0, 10, 20, 30, 40};
  double* p = a + 1;
  p += 2;
  std::printf("%g %g %g %g\n", *p, p[-2], *(1 + p), 2 [a]);  // expect: 30 10 40 20
  std::printf("%td %td\n", p - a, a - p);                    // expect: 3 -3
  std::printf("%d %d %d\n", p > a, p <= &a[3], p - 3 == a);  // expect: 1 1 1
}
