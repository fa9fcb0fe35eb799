#include <cstdio>

struct Circle {
  double r;
};
struct Box {
  double w, h;
};
double area(const Circle& c) {
  return 3 * c.r * c.r;
}
double area(const Box& b) {
  return b.w * b.h;
}
double area(double w, double h) {
  return area(Box{w, h});
}

int main() {
  std::printf("%g %g %g\n", area(Circle{2}), area(2, 5), area({3, 4}));  // expect: 12 10 12
}
