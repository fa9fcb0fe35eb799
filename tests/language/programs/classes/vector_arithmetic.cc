#include <cstdio>

struct Vec {
  double x, y;
  Vec operator+(Vec o) const { return {x + o.x, y + o.y}; }
  Vec operator-() const { return {-x, -y}; }
  Vec& operator*=(double k) {
    x *= k;
    y *= k;
    return *this;
  }
};
Vec operator*(double k, Vec v) {
  return v *= k;
}
Vec& operator+=(Vec& a, const Vec& b) {
  return a = a + b;
}

int main() {
  Vec a{1, 2}, b{3, 4};
  a += -a + 2 * b;
  (a += a) *= 0.25;
  std::printf("%g %g %g\n", a.x, a.y, a.operator+(b).x);  // expect: 3 4 6
}
