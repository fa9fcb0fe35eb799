#include <cstdio>

int twice(int n) {
  return n * 2;
}
double twice(double n) {
  return n * 2 + 0.5;
}

int main() {
  int (*a)(int) = twice;
  double (*b)(double) = twice;
  std::printf("%d %g\n", a(2), b(2));  // expect: 4 4.5
}
