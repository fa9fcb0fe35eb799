#include <cmath>
#include <cstdio>
#include <initializer_list>

int main() {
  for (double d : {2.5, -2.5, -0.4}) {
    std::printf("%g %g %g %g %ld\n", std::floor(d), std::ceil(d), std::round(d), std::trunc(d),
                std::lround(d));
    // expect: 2 3 3 2 3
    // expect: -3 -2 -3 -2 -3
    // expect: -1 -0 -0 -0 0
  }
  std::printf("%g %g\n", std::fmod(-370.0, 360.0), std::remainder(350.0, 360.0));
  // expect: -10 -10
}
