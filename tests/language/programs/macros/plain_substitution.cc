#include <cstdio>

#define WIDTH 600 + 40
#define HALF (SPEED / 2)
#define SPEED 9

int main() {
  std::printf("%d %d %s\n", WIDTH * 2, HALF, "WIDTH");  // expect: 680 4 WIDTH
  int WIDTHS = 1;
  std::printf("%d\n", WIDTHS);  // expect: 1
}
