#include <cstdio>

int main() {
  int gap = 100;
  if (int gap = 3 - 8; gap > 0)
    std::printf("right %d\n", gap);
  else if (int far = gap * 2)
    std::printf("left %d %d\n", gap, far);     // expect: left -5 -10
  std::printf("%d\n", gap);                    // expect: 100
  if (int* p = &gap) std::printf("%d\n", *p);  // expect: 100
}
