#include <cstdio>

int main() {
  long unsigned int a = -1;
  int long long b = -1;
  short unsigned c = -1;
  signed d = -1;
  char unsigned const e = -1;
  std::printf("%lu %lld %d %d %d\n", a, b, c, d, e);
  // expect: 18446744073709551615 -1 65535 -1 255
}
