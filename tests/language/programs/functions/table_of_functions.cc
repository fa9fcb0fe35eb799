#include <cstdio>

double straight(double t) {
  return t;
}
double curved(double t) {
  return t * t;
}
using Path = double (*)(double);
double (*choose(bool curve))(double) {
  return curve ? curved : straight;
}
struct Enemy {
  Path path;
};

int main() {
  double (*paths[])(double) = {straight, curved};
  Enemy e{paths[1]};
  std::printf("%g %g %g\n", paths[0](3), e.path(3), choose(true)(5));  // expect: 3 9 25
}
