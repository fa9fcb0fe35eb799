#include <cstdio>

struct Vec {
  float x, y;
};
struct Ship {
  char tag;
  Vec at;
  int ammo[3];
};

int main() {
  Ship fleet[2] = {};
  Ship* s = fleet;
  float* y = &(s + 1)->at.y;
  int* ammo = s[1].ammo;
  *y = 2.5f;
  ammo[2] = 9;
  ++s;
  std::printf("%g %d %td\n", s->at.y, s->ammo[2], s - fleet);  // expect: 2.5 9 1
}
