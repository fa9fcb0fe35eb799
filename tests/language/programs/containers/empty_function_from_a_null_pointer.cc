#include <cstdio>
#include <functional>

int main() {
  void (*none)() = nullptr;
  std::function<void()> on_hit = none;
  std::printf("%d\n", nullptr == on_hit);
}
// expect: 1
