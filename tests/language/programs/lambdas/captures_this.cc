#include <cstdio>

struct Ship {
  int hp = 5;
  auto live() {
    return [this] { return hp; };
  }
  auto frozen() {
    return [*this] { return hp; };
  }
  void hurt(int n) {
    [&] { hp -= n; }();
  }
};

int main() {
  Ship s;
  auto a = s.live();
  auto b = s.frozen();
  s.hurt(2);
  std::printf("%d %d\n", a(), b());  // expect: 3 5
}
