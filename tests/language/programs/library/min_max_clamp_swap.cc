#include <algorithm>
#include <cstdio>
#include <utility>

struct Vec {
  int x, y;
};

int main() {
  int a = 3, b = 3;
  std::printf("%d %d\n", &std::min(a, b) == &a, &std::max(a, b) == &a);  // expect: 1 1
  std::printf("%d %g %d\n", std::min({4, 2, 8}), std::max<double>(a, 3.5), std::clamp(700, 0, 640));
  // expect: 2 3.5 640
  Vec u{1, 2}, v{3, 4};
  std::swap(u, v);
  std::swap(u.x, u.y);
  std::printf("%d %d %d\n", u.x, u.y, v.x);  // expect: 4 3 1
}
