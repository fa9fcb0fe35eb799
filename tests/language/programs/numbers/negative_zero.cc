#include <cmath>
#include <cstdio>

int main() {
  double zero = 0;
  double minus = -zero;
  std::printf("%g %g %g %g\n", minus, 0 - zero, minus + 0, minus * 1);  // expect: -0 0 0 -0
  std::printf("%d %d %g\n", minus == zero, std::signbit(minus), std::copysign(3.0, minus));
  // expect: 1 1 -3
  if (!minus) std::puts("false");  // expect: false
}
