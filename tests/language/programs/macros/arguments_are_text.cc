#include <cstdio>

#define SQUARE(x) x* x
#define LARGER(a, b) ((a) > (b) ? (a) : (b))

int main() {
  std::printf("%d\n", SQUARE(1 + 2));  // expect: 5
  int n = 5;
  int got = LARGER(n++, 2);
  std::printf("%d %d %d\n", got, n, LARGER(LARGER(1, 8), (n, 3)));  // expect: 6 7 8
}
