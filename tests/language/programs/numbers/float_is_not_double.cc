#include <cstdio>

int main() {
  float f = 0.1f;
  double d = 0.1;
  std::printf("%d %d\n", f == d, f == (float)d);  // expect: 0 1
  std::printf("%.17g %.17g\n", f * 3, f * 3.0);   // expect: 0.30000001192092896 0.30000000447034836
  float big = 16777216;
  big += 1;
  std::printf("%.1f %.1f\n", big, big + 1.0);  // expect: 16777216.0 16777217.0
  int odd = 16777217;
  std::printf("%d\n", odd == big);  // expect: 1
}
