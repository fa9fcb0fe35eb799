#include <cstdio>

int main() {
  int limit = 3, turns = 0;
  for (int i = 0; i < limit; ++i) {
    if (limit < 6) ++limit;
    if (i == 1) ++i;
    ++turns;
  }
  std::printf("%d %d\n", limit, turns);  // expect: 6 5
  for (unsigned i = 3; i-- > 0;) std::printf("%u;", i);
  std::printf("\n");  // expect: 2;1;0;
}
