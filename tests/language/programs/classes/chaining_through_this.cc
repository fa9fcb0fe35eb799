#include <cstdio>

struct Ship {
  int x = 0;
  Ship& move(int x) {
    this->x += x;
    return *this;
  }
  Ship copy() const { return *this; }
};

int main() {
  Ship s;
  s.move(1).move(2).copy().move(100);
  std::printf("%d %d\n", s.x, Ship().move(7).x);  // expect: 3 7
}
