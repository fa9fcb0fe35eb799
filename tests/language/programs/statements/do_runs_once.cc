#include <cstdio>

int main() {
  int n = 10;
  do ++n;
  while (n < 5);
  std::printf("%d\n", n);  // expect: 11
  int odd = 0;
  do {
    if (n % 2 == 0) continue;
    ++odd;
  } while (--n > 0);
  std::printf("%d\n", odd);  // expect: 6
  do {
    break;
  } while (true);
}
