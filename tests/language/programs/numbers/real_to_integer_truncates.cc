#include <cstdio>

int main() {
  double values[] = {2.9, -2.9, -0.9, 2147483647.9, -2147483648.9};
  for (double v : values) std::printf("%d\n", (int)v);
  // expect: 2
  // expect: -2
  // expect: 0
  // expect: 2147483647
  // expect: -2147483648
  double almost = -0.5, huge = 1e19;
  std::printf("%u %llu\n", (unsigned)almost, (unsigned long long)huge);
  // expect: 0 10000000000000000000
}
