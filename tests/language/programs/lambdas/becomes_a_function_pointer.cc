#include <cstdio>

int apply(int (*f)(int), int n) {
  return f(f(n));
}
const auto square = [](int n) { return n * n; };

int main() {
  std::printf("%d %d\n", apply([](int n) { return n + 3; }, 1), apply(square, 3));  // expect: 7 81
}
