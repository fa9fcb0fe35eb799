#include <cstdio>

#define SPEED 4  // pixels a tick
int main() {
  int a = 8 /* 速さ */ / 2;
  /* A comment may hold // and "quotes",
     and run on. */
  // This /* opens nothing.
  std::printf("%d\n", a + SPEED);  // expect: 8
}
