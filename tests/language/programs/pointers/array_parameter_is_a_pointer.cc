#include <cstdio>

void heal(int hp[], int n) {
  while (n--) *hp++ += 1;
}
int last(const int hp[2]) {
  return hp[3];
}

int main() {
  int hp[4] = {1, 2, 3, 4};
  heal(hp + 1, 3);
  std::printf("%d %d %d\n", hp[0], hp[1], last(hp));  // expect: 1 3 5
}
