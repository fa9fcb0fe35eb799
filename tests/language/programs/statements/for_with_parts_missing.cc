#include <cstdio>

int main() {
  int i = 0;
  for (; i < 3;) ++i;
  for (;; i += 2)
    if (i > 8) break;
  for (i *= 2; i % 7; ++i)
    ;
  std::printf("%d\n", i);  // expect: 21
}
