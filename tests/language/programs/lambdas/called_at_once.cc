#include <cstdio>

int main() {
  const int level = 3;
  const int speed = [&] {
    for (int i = 0;; ++i)
      if (i * i > level * 10) return i;
  }();
  int whole = [](double d, int by = 2) -> int { return d * by; }(1.8);
  std::printf("%d %d %d\n", speed, whole, [] { return level; }());  // expect: 6 3 3
}
