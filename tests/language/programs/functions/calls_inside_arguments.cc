#include <cstdio>

int mix(int a, int b, int c) {
  return a * 100 + b * 10 + c;
}
int add(int a, int b) {
  int sum = a + b;
  return sum;
}

int main() {
  std::printf("%d\n", mix(add(1, add(0, 1)), mix(0, 0, 3), add(add(1, 1), add(1, 1))));
  // expect: 234
}
