#include <cstdio>

int main() {
  std::printf("%g %g %g %g\n", .5, 5., 1e3, 2.5E-2);       // expect: 0.5 5 1000 0.025
  std::printf("%g %g %g\n", 0x1p4, 0x1.8p-1, 0xA.8p0f);    // expect: 16 0.75 10.5
  std::printf("%g %g %zu\n", 1'000.5, 09.5, sizeof(1.f));  // expect: 1000.5 9.5 4
  std::printf("%g\n", 4.9406564584124654e-324);            // expect: 4.94066e-324
}
