#include <cstdio>

struct Clone {
  int generation = 0;
  Clone() = default;
  Clone(const Clone& other) : generation(other.generation + 1) {}
};
struct Holder {
  Clone inside[2];
};
int by_value(Clone c) {
  return c.generation;
}
Clone fresh() {
  return Clone();
}

int main() {
  Clone a;
  Clone b = a;
  Clone c = fresh();
  std::printf("%d %d %d %d\n", b.generation, by_value(b), c.generation, by_value(Clone{}));
  // expect: 1 2 0 0
  c = b;
  Holder h;
  Holder k = h;
  std::printf("%d %d\n", c.generation, k.inside[1].generation);  // expect: 1 1
}
