#include <cstdio>

int main() {
  int a = 1, b = 2;
  int& r = a;
  r = b;
  b = 9;
  int& again = r;
  ++again;
  std::printf("%d %d %d\n", a, b, &again == &a);  // expect: 3 9 1
}
