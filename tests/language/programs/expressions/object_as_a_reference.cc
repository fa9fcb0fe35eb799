#include <cstdio>
struct Health {
  int points = 1;
  operator int&() { return points; }
};
int kind(void*) { return 1; }
int kind(const void*) { return 2; }
int main() {
  Health health;
  health += 2;
  health++;
  const int fixed = 0;
  printf("%d %d %d\n", health.points, kind(&health), kind(&fixed));  // expect: 4 1 2
}
