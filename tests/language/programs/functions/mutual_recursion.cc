#include <cstdio>

bool odd(unsigned n);
bool even(unsigned n) {
  return n == 0 || odd(n - 1);
}
bool odd(unsigned n) {
  return n != 0 && even(n - 1);
}

int main() {
  std::printf("%d %d\n", even(10), even(77));  // expect: 1 0
}
