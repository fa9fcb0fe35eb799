#include <cstdio>

struct Hit {
  int id;
  double damage;
};
Hit shoot() {
  return {3, 1.5};
}

int main() {
  auto [id, damage] = shoot();
  Hit h{1, 2};
  auto [copy, unused] = h;
  auto& [ref, power] = h;
  copy = 50;
  power *= 4;
  std::printf("%d %g %d %g\n", id, damage, ref, h.damage);  // expect: 3 1.5 1 8
  int xy[2] = {7, 8};
  auto [x, y] = xy;
  xy[0] = 0;
  const auto& [kept, rest] = shoot();
  std::printf("%d %d %d\n", x, y, kept);  // expect: 7 8 3
}
