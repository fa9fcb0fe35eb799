#include <cstdio>

namespace geometry {
struct Vec {
  int x, y;
};
int length2(Vec v) {
  return v.x * v.x + v.y * v.y;
}
Vec operator-(Vec a, Vec b) {
  return {a.x - b.x, a.y - b.y};
}
int area(Vec v);
}  // namespace geometry
int geometry::area(Vec v) {
  return v.x * v.y;
}

int main() {
  geometry::Vec a{5, 6}, b{2, 2};
  std::printf("%d %d\n", length2(a - b), area(a));  // expect: 25 30
}
