#include <cstdio>

int main() {
  unsigned char a = 200, b = 100;
  short s = 30000;
  std::printf("%d %d %d %d\n", a + b, b - a, ~a, s + s);  // expect: 300 -100 -201 60000
  std::printf("%zu %zu %zu\n", sizeof(a + b), sizeof(+a), sizeof(a += b));  // expect: 4 4 1
  std::printf("%d %d\n", a << 4, -a);                                       // expect: 3200 -200
}
