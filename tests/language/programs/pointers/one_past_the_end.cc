#include <cstdio>

int main() {
  int a[] = {1, 2, 3};
  int* end = a + 3;
  for (int* p = a; p != end; ++p) *p *= 2;
  for (int* p = end; p > a;) std::printf("%d;", *--p);
  int single = 7;
  std::printf("%d\n", (&single + 1)[-1]);  // expect: 6;4;2;7
}
