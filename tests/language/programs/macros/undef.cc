#include <cstdio>

#define SIZE 1
int first = SIZE;
#undef SIZE
#ifdef SIZE
int first = 0;
#endif
#define SIZE 2

int main() {
  std::printf("%d %d\n", first, SIZE);  // expect: 1 2
}
