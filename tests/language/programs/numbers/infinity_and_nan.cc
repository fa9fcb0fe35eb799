#include <cmath>
#include <cstdio>
#include <limits>

int main() {
  double inf = std::numeric_limits<double>::infinity();
  double bad = std::nan("");
  std::printf("%f %f %g\n", inf, -inf, 1 / inf);                            // expect: inf -inf 0
  std::printf("%d %d %d %d\n", bad == bad, bad != bad, bad < 1, bad >= 1);  // expect: 0 1 0 0
  if (!(bad < 0) && !(bad >= 0)) std::puts("unordered");                    // expect: unordered
  std::printf("%d %d %d\n", std::isnan(inf - inf), std::isinf(inf), std::isfinite(bad));
  // expect: 1 1 0
}
