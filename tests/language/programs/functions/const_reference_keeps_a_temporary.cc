#include <cstdio>
#include <string>

struct Vec {
  int x, y;
};
Vec make(int n) {
  return {n, n + 1};
}

int main() {
  const Vec& a = make(1);
  const Vec& b = make(10);
  const int& member = make(20).y;
  const std::string& name = std::string("a") + "ce";
  int&& own = a.x + b.x;
  ++own;
  std::printf("%d %d %d %s %d\n", a.y, b.y, member, name.c_str(), own);  // expect: 2 11 21 ace 12
}
