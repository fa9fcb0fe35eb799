#include <algorithm>
#include <cmath>
#include <cstdio>

#define PI 3.14159265f

float wrapped(float a) {
  while (a > PI) a -= 2 * PI;
  while (a < -PI) a += 2 * PI;
  return a;
}

int main() {
  float x = 0, y = 0, heading = PI;
  int ticks = 0;
  while (std::hypot(100 - x, 60 - y) > 5 && ticks < 500) {
    heading += std::clamp(wrapped(std::atan2(60 - y, 100 - x) - heading), -0.2f, 0.2f);
    x += 4 * std::cos(heading);
    y += 4 * std::sin(heading);
    ticks++;
  }
  std::printf("%d %.1f %.1f\n", ticks, x, y);  // expect: 39 95.3 59.0
}
