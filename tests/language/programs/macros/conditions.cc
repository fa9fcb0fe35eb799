#include <cstdio>

#define LEVEL 2
#if LEVEL > 2 || defined(CHEAT)
int lives = 99;
#elif LEVEL * 2 == 4 && !defined CHEAT && UNKNOWN == 0
#ifndef LEVEL
int lives = 0;
#else
int lives = 3;
#endif
#else
#error no level
#endif
#if 0
#if 1
this is never compiled;
#endif
#endif

int main() {
  std::printf("%d\n", lives);  // expect: 3
}
