#include <cstdio>

int global = 1;

int main() {
  int a = 1, b = 1;
  auto copies = [=] { return a + b + global; };
  auto mixed = [=, &b] { b += a; };
  auto other = [&, b] { a += b; };
  a = 10;
  global = 100;
  mixed();
  other();
  std::printf("%d %d %d\n", copies(), a, b);  // expect: 102 11 2
}
