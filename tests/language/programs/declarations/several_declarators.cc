#include <cstdio>

int main() {
  int a = 1, *p = &a, b = a + 1, row[2] = {a, b}, &r = row[1];
  int *q = p, plain = 7;
  r += *q;
  std::printf("%d %d %zu\n", row[1], plain, sizeof plain);  // expect: 3 7 4
}
