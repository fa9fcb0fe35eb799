#include <cstdio>

int bonus = 5;
int twice(int n) {
  return n * 2;
}
#define bonus (bonus + 1)
#define twice(n) twice(n + 1)

int main() {
  std::printf("%d %d %d\n", bonus, twice(twice(1)), (twice)(1));  // expect: 6 10 2
}
