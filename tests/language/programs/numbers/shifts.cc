#include <cstdio>

int main() {
  int one = 1, minus = -17;
  std::printf("%d %d %d\n", one << 31, minus >> 2, minus << 2);  // expect: -2147483648 -5 -68
  std::printf("%u %lld\n", 0x80000000u >> 31, 1ll << 40);        // expect: 1 1099511627776
  std::printf("%zu %d\n", sizeof(one << 2ll), one << 2 + 1);     // expect: 4 8
  unsigned char c = 0x81;
  c <<= 1;
  std::printf("%d\n", c);  // expect: 2
}
