#include <cstdio>

struct Fixed {
  int raw;
  operator double() const { return raw / 256.0; }
};
struct Timer {
  int left;
  explicit operator bool() const { return left > 0; }
};

int main() {
  Fixed f{640};
  int whole = f;
  std::printf("%g %d %d\n", f * 2, whole, f > 2);  // expect: 5 2 1
  Timer t{3};
  int turns = 0;
  while (t) {
    --t.left;
    ++turns;
  }
  std::printf("%d %d\n", turns, !t);  // expect: 3 1
}
