#include <cstdio>

int speed = 1000;
struct Ship {
  int next() const { return doubled() + speed; }
  int doubled() const { return speed * 2; }
  int speed = 3;
};

int main() {
  std::printf("%d\n", Ship{}.next());  // expect: 9
}
