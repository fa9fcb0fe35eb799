#include <cstdio>

int fuel = 3;
int burn() {
  return fuel--;
}

int main() {
  while (int left = burn()) {
    if (left == 2) continue;
    std::printf("%d\n", left);
    // expect: 3
    // expect: 1
  }
  std::printf("%d\n", fuel);  // expect: -1
}
