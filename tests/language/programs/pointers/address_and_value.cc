#include <cstdio>

int main() {
  int a = 1, b = 2;
  int* p = &a;
  *p += 10;
  p = &b;
  (*p)++;
  const int* view = p;
  int* const fixed = &a;
  *fixed *= 2;
  std::printf("%d %d %d %d\n", a, b, *view, view == &b);  // expect: 22 3 3 1
}
