#include <cstdio>

struct Boss;
struct Turret {
  Boss* owner;
};
struct Boss {
  int hp;
  Turret turret;
};

int main() {
  Boss a = {10, {&a}};
  Boss b = a;
  b.turret.owner->hp = 3;
  std::printf("%d %d\n", a.hp, b.hp);  // expect: 3 10
}
