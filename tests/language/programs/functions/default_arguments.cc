#include <cstdio>

int base = 10;
int shot(int power = base * 2, double scale = 1.5);
int shot(int power, double scale) {
  return power * scale;
}

int main() {
  std::printf("%d %d %d\n", shot(), shot(3), shot(3, 3));  // expect: 30 4 9
  base = 100;
  int base = 0;
  std::printf("%d %d\n", shot(), base);  // expect: 300 0
}
