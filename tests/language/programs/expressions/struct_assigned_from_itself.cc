#include <cstdio>

struct Vec {
  int x, y;
};
Vec turned(const Vec& v) {
  return {-v.y, v.x};
}

int main() {
  Vec v = {1, 2};
  v = {v.y, v.x};
  std::printf("%d %d\n", v.x, v.y);  // expect: 2 1
  v = Vec{v.x + v.y, v.x - v.y};
  std::printf("%d %d\n", v.x, v.y);  // expect: 3 1
  v = turned(v);
  v = v;
  std::printf("%d %d\n", v.x, v.y);  // expect: -1 3
}
