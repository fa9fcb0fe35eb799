#include <cstdio>

int main() {
  int n = 0;
  auto next = [n]() mutable { return ++n; };
  next();
  auto twin = next;
  next();
  std::printf("%d %d %d\n", next(), twin(), n);  // expect: 3 2 0
}
