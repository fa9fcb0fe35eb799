#include <cstdio>

int main() {
  long long big = 0x1234567890ABCDEF;
  int i = big;
  short s = big;
  unsigned char c = big;
  std::printf("%d %d %d\n", i, s, c);  // expect: -1867788817 -12817 239
  std::printf("%lld %llu\n", (long long)(unsigned)i, (unsigned long long)i);
  // expect: 2427178479 18446744071841762799
}
