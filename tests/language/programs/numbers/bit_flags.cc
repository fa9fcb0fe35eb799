#include <cstdio>

constexpr unsigned up = 1, down = 2, fire = 1 << 4;

int main() {
  unsigned keys = 0;
  keys |= up | fire;
  keys ^= down;
  keys &= ~up;
  std::printf("%#x\n", keys);                                       // expect: 0x12
  std::printf("%d %u\n", (keys & fire) != 0, keys & fire == fire);  // expect: 1 0
  std::printf("%d\n", 1 | 6 ^ 3 & 2);                               // expect: 5
}
