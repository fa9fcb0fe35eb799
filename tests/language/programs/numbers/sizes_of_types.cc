#include <cstdio>

struct Padded {
  char tag;
  double x;
  short hp;
};
struct Empty {};

int main() {
  std::printf("%zu %zu %zu %zu\n", sizeof(bool), sizeof(short), sizeof(long), sizeof(int*));
  // expect: 1 2 8 8
  std::printf("%zu %zu %zu\n", sizeof(Padded), sizeof(Empty), sizeof(Padded[3]));
  // expect: 24 1 72
  int n = 0;
  std::printf("%zu %zu\n", sizeof n++, sizeof "abc");  // expect: 4 4
  std::printf("%d\n", n);                              // expect: 0
}
