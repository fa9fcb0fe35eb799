#include <cstdio>

int main() {
  int minus = -1;
  unsigned one = 1;
  long wide = -1;
  unsigned long size = 1;
  std::printf("%d %d %d\n", minus < one, wide < one, wide < size);       // expect: 0 1 0
  std::printf("%u %ld\n", minus * 6 / (one + 1), wide * 6 / (one + 1));  // expect: 2147483645 -3
  std::printf("%u\n", true ? minus : one);                               // expect: 4294967295
  minus /= 2u;
  std::printf("%d\n", minus);  // expect: 2147483647
}
