#include <cstdio>

#ifndef FP_MATH_H
#define FP_MATH_H
#endif
#ifndef DBL_SPEED
#define DBL_SPEED 8
#endif

int main() {
  printf("%d\n", DBL_SPEED);  // expect: 8
}
