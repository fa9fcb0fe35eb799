#include <cstdio>

int main() {
  int shots = 0, hits = 0, unset;
  std::printf("%d\n", shots ? hits / shots : -1);  // expect: -1
  std::printf("%d\n", shots == 0 ? 0 : unset);     // expect: 0
  if (false) std::printf("%d\n", hits / shots);
  int a[2] = {1, 2};
  int i = 0;
  while (i < 2 && a[i] > 0) ++i;
  std::printf("%d\n", i);  // expect: 2
}
