#include <cstdio>

int main() {
  unsigned lives = 0;
  --lives;
  std::printf("%u\n", lives);  // expect: 4294967295
  lives += 2;
  std::printf("%u\n", lives);  // expect: 1
  unsigned big = 3000000000u;
  std::printf("%u %u %u\n", big + big, big * big, -big);
  // expect: 1705032704 3800301568 1294967296
  unsigned long long all = 0;
  std::printf("%llu %llu\n", all - 1, (all - 1) / 3);
  // expect: 18446744073709551615 6148914691236517205
}
