#include <cstdio>

int main() {
  std::printf("[%5d][%-5d][%05d][%+d][% d][%.3d]\n", 42, 42, -42, 42, 42, 7);
  // expect: [   42][42   ][-0042][+42][ 42][007]
  std::printf("%x %X %#x %o %i %%\n", 255u, 255u, 255u, 8u, -1);  // expect: ff FF 0xff 10 -1 %
  std::printf("[%*d][%hhd][%hu]\n", 4, 1, 300, 70000);            // expect: [   1][44][4464]
  int written = std::printf("%s\n", "four");                      // expect: four
  std::printf("%d\n", written);                                   // expect: 5
}
