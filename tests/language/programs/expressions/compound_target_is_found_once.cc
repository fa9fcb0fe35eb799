#include <cstdio>

int calls = 0;
int pick() {
  return calls++;
}

int main() {
  int hp[3] = {10, 20, 30};
  hp[pick()] -= 5;
  hp[pick()]++;
  int* p = hp;
  *p++ *= 3;
  std::printf("%d %d %d %d %d\n", hp[0], hp[1], hp[2], calls, *p);  // expect: 15 21 30 2 21
}
