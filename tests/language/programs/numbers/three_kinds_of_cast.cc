#include <cstdio>

int main() {
  int hits = 2, shots = 3;
  std::printf("%.3f %.3f\n", (double)hits / shots, double(hits / shots));  // expect: 0.667 0.000
  std::printf("%.3f\n", static_cast<float>(hits) / shots);                 // expect: 0.667
  std::printf("%d %d %d\n", (int)-2.5 * 2, int(-2.5 * 2), int{});          // expect: -4 -5 0
  std::printf("%u %d\n", unsigned(-1), (hits)-shots);                      // expect: 4294967295 -1
  (void)hits;
}
