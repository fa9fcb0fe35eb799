#include <cstdio>

#define START (2) + 1
#define NOTHING
#define ZERO() 0
#define MINUS -

int main() {
  int n = 4;
  std::printf("%d %d\n", START NOTHING + ZERO(), -MINUS n);  // expect: 3 4
}
