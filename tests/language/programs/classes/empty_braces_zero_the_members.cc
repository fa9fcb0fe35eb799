#include <cstdio>
#include <vector>

struct Plain {
  int a;
  double b[2];
  int* p;
};
struct Defaulted {
  int a;
  Defaulted() = default;
};

int main() {
  Plain x{}, y = Plain();
  Defaulted z{};
  std::vector<Plain> many(2);
  std::printf("%d %g %d %d %d\n", x.a, y.b[1], x.p == nullptr, z.a, many[1].a);
  // expect: 0 0 1 0 0
}
