#include <cstdio>
int main() {
  int first = 1, second = 2;
  int* target = &first;
  const int* const& seen = target;
  target = &second;
  printf("%d\n", *seen);  // expect: 2
}
