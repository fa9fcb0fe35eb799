#include <cstdio>

int damage(int, int armour);

int main() {
  std::printf("%d\n", damage(10, 3));  // expect: 7
}

int damage(int power, int shield) {
  return power - shield;
}
