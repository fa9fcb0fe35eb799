#include <cstdio>

int main() {
  signed char c = 127;
  c++;
  unsigned char fade = 250;
  fade += 10;
  short s = 32767;
  s += 1;
  unsigned short u = 0;
  u--;
  std::printf("%d %d %d %d\n", c, fade, s, u);  // expect: -128 4 -32768 65535
  char letter = (char)200;
  std::printf("%d %d\n", letter, (unsigned char)letter);  // expect: -56 200
}
