#include <cstdio>

int twice(int x) {
  return 2 * x;
}
int twice(int x = 4);
int main() {
  (void)twice;
  std::printf("%d %zu\n", twice(), sizeof(&twice));
}
// expect: 8 8
