#include <cstdio>

int total = 0;
void bump() {
  ++total;
}

int main() {
  int x = 1;
  int* p = &x;
  int before = x;
  *p = 5;
  std::printf("%d %d\n", before, x);  // expect: 1 5
  for (int i = 0; i < 10; ++i) {
    int* counter = &i;
    *counter += 3;
    bump();
  }
  std::printf("%d\n", total);  // expect: 3
}
