#include <cstdio>

int value = 1;

int outer() { return value; }

int main() {
  int((value));
  value = 2;
  std::printf("%d %d\n", value, outer());  // expect: 2 1
}
