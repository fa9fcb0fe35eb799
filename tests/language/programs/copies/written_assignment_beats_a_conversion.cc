#include <cstdio>

struct Score {
  int points = 0;
  operator int() { return points + 100; }
  Score& operator=(int given) {
    points = given;
    return *this;
  }
};

int main() {
  Score one, other;
  other = 5;
  one = other;
  std::printf("%d\n", one.points);  // expect: 5
}
