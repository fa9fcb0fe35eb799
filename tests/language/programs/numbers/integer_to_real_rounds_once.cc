#include <cstdio>

int main() {
  unsigned long long all = ~0ull;
  long long odd = 9007199254740993;
  std::printf("%.1f %.1f\n", (double)all, (double)odd);
  // expect: 18446744073709551616.0 9007199254740992.0
  // Going through double would round this one twice.
  long long near_tie = (1ll << 60) + (1ll << 36) + 1;
  std::printf("%.1f\n", (float)near_tie);  // expect: 1152921642045800448.0
}
