#include <cstdio>
#include <functional>

int main() {
  std::function<int()> a = [n = 0]() mutable { return ++n; };
  a();
  auto b = a;
  a();
  a();
  std::printf("%d %d\n", a(), b());  // expect: 4 2
}
