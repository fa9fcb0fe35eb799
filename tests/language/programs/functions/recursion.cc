#include <cstdio>

int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
int depth(int n) {
  return n == 0 ? 0 : 1 + depth(n - 1);
}

int main() {
  std::printf("%d %d\n", fibonacci(18), depth(1000));  // expect: 2584 1000
}
