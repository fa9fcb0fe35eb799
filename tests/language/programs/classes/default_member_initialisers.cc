#include <cstdio>

struct Ship {
  int hp = 3;
  int max_hp = hp * 2;
  double speed{1.5};
  bool hit{};
};

int main() {
  Ship a;
  Ship b{10};
  std::printf("%d %d %d %g\n", a.max_hp, b.max_hp, b.hit, b.speed);  // expect: 6 20 0 1.5
  b = {};
  std::printf("%d\n", b.hp);  // expect: 3
}
