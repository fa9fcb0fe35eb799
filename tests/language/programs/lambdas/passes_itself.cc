#include <cstdio>

int main() {
  auto sum = [](auto& self, int n) -> int { return n == 0 ? 0 : n + self(self, n - 1); };
  std::printf("%d\n", sum(sum, 10));  // expect: 55
}
