#include <cstdio>

int main() {
  int hp = 4;
  auto f = [twice = hp * 2, &life = hp, hp = 0.5] {
    life += twice;
    return hp;
  };
  double half = f();
  std::printf("%d %g\n", hp, half);  // expect: 12 0.5
}
