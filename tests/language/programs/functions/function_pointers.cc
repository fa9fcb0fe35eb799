#include <cstdio>

int add(int a, int b) {
  return a + b;
}
int times(int a, int b) {
  return a * b;
}
int apply(int f(int, int), int n) {
  return f(n, n);
}

int main() {
  int (*op)(int, int) = nullptr;
  if (!op) op = add;
  std::printf("%d %d\n", op(2, 3), (*op)(4, 5));  // expect: 5 9
  op = &times;
  std::printf("%d %d\n", apply(op, 6), op == times);  // expect: 36 1
}
