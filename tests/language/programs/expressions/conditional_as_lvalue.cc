#include <cstdio>

int main() {
  int left = 1, right = 2;
  for (int i = 0; i < 3; ++i) (i % 2 ? left : right) += 10;
  std::printf("%d %d\n", left, right);  // expect: 11 22
  int& weaker = left < right ? left : right;
  weaker = 0;
  std::printf("%d %d\n", left, right);  // expect: 0 22
  true ? left = 5 : right = 6;
  std::printf("%d %d\n", left, right);  // expect: 5 22
}
