#include <cstdio>

int main() {
  int a = 1, b = 1;
  auto sum = [a, &b] { return a * 10 + b; };
  a = b = 5;
  std::printf("%d\n", sum());  // expect: 15
}
