#include <cstdio>

int main() {
  std::printf("%f %.0f %.0f %.2f\n", 1.5f, 0.5, 1.5, 2.675);  // expect: 1.500000 0 2 2.67
  std::printf("%e %g %g %g\n", 1234.5, 1e5, 1e6, 0.00001);
  // expect: 1.234500e+03 100000 1e+06 1e-05
  std::printf("[%8.3f][%-8.1f][%08.2f][%.*f]\n", 3.14159, 2.0, -1.5, 1, 9.99);
  // expect: [   3.142][2.0     ][-0001.50][10.0]
  std::printf("[%6s][%-6s][%.2s][%3c]\n", "ab", "ab", "abcd", 'x');
  // expect: [    ab][ab    ][ab][  x]
  // expect: !
  std::putchar('!');
  std::putchar('\n');
}
