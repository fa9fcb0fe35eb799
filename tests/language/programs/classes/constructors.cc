#include <cstdio>

struct Bullet {
  double x, speed;
  int power = 1;
  Bullet() : Bullet(0, 2) { power += 10; }
  Bullet(double x, double speed = 5) : x(x), speed{speed} { x = -1; }
};

int main() {
  Bullet a, b(3), c{4, 6}, d = 7.0, row[2];
  std::printf("%g %d %g %g %g %g\n", a.speed, a.power, b.x, c.speed, d.x, row[1].speed);
  // expect: 2 11 3 6 7 2
}
