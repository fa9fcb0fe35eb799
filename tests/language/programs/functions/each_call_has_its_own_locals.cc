#include <cstdio>

void descend(int n, int* parent) {
  int mine[2] = {n, 0};
  if (n > 0) descend(n - 1, &mine[1]);
  *parent = mine[0] + mine[1];
}

int main() {
  int total;
  descend(200, &total);
  std::printf("%d\n", total);  // expect: 20100
}
