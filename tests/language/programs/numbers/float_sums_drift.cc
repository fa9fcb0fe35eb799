#include <cstdio>

int main() {
  float f = 0;
  double d = 0;
  float mixed = 0;
  for (int i = 0; i < 1000; ++i) {
    f += 0.1f;
    d += 0.1;
    mixed += 0.1;
  }
  std::printf("%.9g %.17g %.9g\n", f, d, mixed);
  // expect: 99.9990463 99.999999999998593 99.9990463
}
