#include <cmath>
#include <cstdio>
#include <cstdlib>

int main() {
  float two = 2;
  std::printf("%.10f %.10f\n", std::sqrt(two), std::sqrt(2));  // expect: 1.4142135382 1.4142135624
  std::printf("%zu %zu %zu\n", sizeof std::sin(two), sizeof std::pow(two, 2), sizeof std::abs(-1));
  // expect: 4 8 4
  std::printf("%d %g\n", std::abs(-7) / 2, std::abs(-7.0) / 2);  // expect: 3 3.5
}
