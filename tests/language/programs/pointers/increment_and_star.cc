#include <cstdio>

int main() {
  int a[] = {10, 20, 30};
  int* p = a;
  int first = *p++;
  int second = (*p)++;
  int third = *++p;
  int fourth = ++*p;
  std::printf("%d %d %d %d %d\n", first, second, third, fourth, a[1]);  // expect: 10 20 30 31 21
}
