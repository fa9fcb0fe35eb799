#include <cstdio>

int main() {
  int n = 1;
  decltype(n) copy = n;
  decltype((n)) ref = n;
  decltype(n * 0.5) half = 0.5;
  decltype(n++) unused = 0;
  copy += 5;
  ref += 10;
  std::printf("%d %d %g %d\n", n, copy, half, unused);  // expect: 11 6 0.5 0
}
