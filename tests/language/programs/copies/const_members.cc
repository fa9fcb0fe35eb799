#include <cstdio>
#include <optional>
#include <utility>
#include <vector>
struct Shot {
  const int power;
  int x = 3;
};
struct Gun {
  Shot ready[2];
};
int main() {
  Gun gun = {};
  std::vector<Shot> shots{gun.ready[1]}, kept;
  kept = std::move(shots);
  std::optional<Shot> last = kept[0];
  last = std::nullopt;
  printf("%d %d %d\n", kept[0].power, kept[0].x, last.has_value());  // expect: 0 3 0
}
