#include <cstdio>

int main() {
  int a = 3, b = 4;
  a = b - a;
  b = (a + 1) * (b + 2) - b;
  std::printf("%d %d\n", a, b);  // expect: 1 8
  bool on = false, other = true;
  on = other && on;
  other = on || other;
  std::printf("%d %d\n", on, other);  // expect: 0 1
  a = b > 0 ? b + a * 2 : a;
  a -= a * 2;
  std::printf("%d\n", a);  // expect: -10
}
