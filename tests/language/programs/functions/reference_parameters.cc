#include <cstdio>

void exchange_values(int& a, int& b) {
  int t = a;
  a = b;
  b = t;
}
void add_twice(int& to, const int& n) {
  to += n;
  to += n;
}

int main() {
  int a = 1, b = 2;
  exchange_values(a, b);
  add_twice(a, b);
  std::printf("%d %d\n", a, b);  // expect: 4 1
  add_twice(a, a);
  std::printf("%d\n", a);  // expect: 16
}
