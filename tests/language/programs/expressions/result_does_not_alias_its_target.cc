#include <cstdio>

struct Vec {
  int x, y;
};
Vec position = {1, 2};
Vec flipped() {
  Vec r;
  r.x = position.y;
  r.y = position.x;
  return r;
}

int main() {
  position = flipped();
  std::printf("%d %d\n", position.x, position.y);  // expect: 2 1
}
