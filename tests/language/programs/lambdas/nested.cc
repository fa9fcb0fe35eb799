#include <cstdio>

int main() {
  int base = 100, calls = 0;
  auto outer = [&calls, base](int a) {
    return [=, &calls](int b) {
      ++calls;
      return base + a + b;
    };
  };
  base = 0;
  int sum = outer(20)(3);
  std::printf("%d %d\n", sum, calls);  // expect: 123 1
}
