#include <array>
#include <cstdio>
#include <optional>
#include <utility>
#include <vector>
struct Vec {
  int x;
  std::vector<std::optional<Vec>> trail;
  std::optional<Vec> unit() const { return Vec{1}; }
  std::array<std::pair<Vec, int>, 1> halves() const { return {{{Vec{x / 2}, 2}}}; }
};
struct Gun {
  const int power = 3;
};
int main() {
  std::optional<Gun> gun;
  gun.emplace();
  printf("%d %d %d\n", Vec{8}.unit()->x, Vec{8}.halves()[0].first.x, gun->power);  // expect: 1 4 3
}
