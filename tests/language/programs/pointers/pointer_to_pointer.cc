#include <cstdio>

void retarget(int** target, int* to) {
  *target = to;
}
void step(int*& p) {
  ++p;
}

int main() {
  int hp[] = {5, 6, 7};
  int* p = NULL;
  retarget(&p, hp);
  step(p);
  int** pp = &p;
  **pp = 60;
  (*pp)[1] = 70;
  std::printf("%d %d\n", hp[1], hp[2]);  // expect: 60 70
}
