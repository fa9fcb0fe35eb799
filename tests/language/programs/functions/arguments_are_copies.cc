#include <cstdio>

struct Ship {
  int hp;
  int ammo[2];
};
void wreck(Ship s, int n) {
  s.hp = 0;
  s.ammo[1] = 0;
  n = 0;
}

int main() {
  Ship s = {3, {4, 5}};
  int n = 6;
  wreck(s, n);
  std::printf("%d %d %d\n", s.hp, s.ammo[1], n);  // expect: 3 5 6
}
