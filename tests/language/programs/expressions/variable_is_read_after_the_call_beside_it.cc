#include <cstdio>

int total = 1;
int bonus() {
  total = 10;
  return 1;
}
int main() {
  const int sum = total + bonus();
  total = 1;
  const int difference = total - bonus();
  total = 1;
  const bool is_less = total < bonus() + 1;
  std::printf("%d %d %d\n", sum, difference, is_less);
}
// expect: 11 0 0
