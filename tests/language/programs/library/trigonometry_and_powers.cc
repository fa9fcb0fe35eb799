#include <cmath>
#include <cstdio>
#include <numbers>

int main() {
  double angle = std::numbers::pi / 6;
  std::printf("%.6f %.6f %.6f\n", std::sin(angle), std::cos(angle), std::tan(angle));
  // expect: 0.500000 0.866025 0.577350
  std::printf("%.6f %.6f\n", std::atan2(-1, -1), std::acos(-1));  // expect: -2.356194 3.141593
  std::printf("%g %g %g %.4f\n", std::sqrt(49), std::pow(2, 10), std::hypot(3, 4),
              std::log(std::exp(2)));  // expect: 7 1024 5 2.0000
}
