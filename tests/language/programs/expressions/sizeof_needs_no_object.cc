#include <cstdio>

struct Ship {
  double x;
};
int main() {
  int slots[3];
  std::printf("%zu %zu\n", sizeof(Ship::x), [] { return sizeof slots; }());
}
// expect: 8 12
