#include <cstdio>
#include <functional>

int main() {
  std::function<int(int)> factorial = [&](int n) { return n < 2 ? 1 : n * factorial(n - 1); };
  std::printf("%d\n", factorial(10));  // expect: 3628800
}
