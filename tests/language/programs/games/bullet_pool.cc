#include <cstdio>

struct Bullet {
  bool flying;
  float y;
};
Bullet pool[4];

bool fire() {
  for (auto& b : pool) {
    if (b.flying) continue;
    b = {true, 100};
    return true;
  }
  return false;
}

int main() {
  int refused = 0;
  for (int tick = 0; tick < 60; ++tick) {
    if (tick % 3 == 0 && !fire()) ++refused;
    for (int i = 0; i < 4; i++) {
      if (pool[i].flying && (pool[i].y -= 6.5f) < 0) pool[i].flying = false;
    }
  }
  std::printf("%d %g\n", refused, pool[0].y);  // expect: 6 61
}
