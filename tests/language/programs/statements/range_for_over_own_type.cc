#include <cstdio>

struct Pool {
  int items[8] = {5, 6, 7};
  int count = 3;
  int* begin() { return items; }
  int* end() { return items + count; }
};

int main() {
  Pool pool;
  for (int& n : pool) n *= 2;
  for (int n : pool) std::printf("%d;", n);
  std::printf("\n");  // expect: 10;12;14;
}
