#include <cstdio>

struct Metres {
  double n;
  explicit Metres(double n) : n(n) {}
};
struct Pixels {
  double n;
  Pixels(double n) : n(n) {}
};
const char* unit(Metres) {
  return "metres";
}
const char* unit(const Pixels&) {
  return "pixels";
}

int main() {
  std::printf("%s %s %s\n", unit(2), unit(Metres(2)), unit(static_cast<Metres>(2)));
  // expect: pixels metres metres
}
