#include <cstdio>
#include <optional>

struct Hit {
  int id;
};
std::optional<Hit> shoot(int x) {
  if (x < 0) return std::nullopt;
  return Hit{x * 2};
}

int main() {
  if (auto hit = shoot(4)) std::printf("%d %d\n", hit->id, hit.value().id);  // expect: 8 8
  std::optional<int> best;
  std::printf("%d %d\n", shoot(-1).has_value(), best.value_or(-1));  // expect: 0 -1
  best = 0;
  std::printf("%d %d %d\n", bool(best), *best, best == 0);  // expect: 1 0 1
  best.reset();
  std::printf("%d\n", best == std::nullopt);  // expect: 1
}
