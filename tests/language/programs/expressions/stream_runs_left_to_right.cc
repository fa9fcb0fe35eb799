#include <iostream>

int loud(int n) {
  std::cout << '[' << n << ']';
  return n * 2;
}

int main() {
  std::cout << "a" << loud(1) << "b" << loud(2) << '\n';  // expect: a[1]2b[2]4
  int i = 0;
  std::cout << i++ << i++ << i << '\n';  // expect: 012
}
