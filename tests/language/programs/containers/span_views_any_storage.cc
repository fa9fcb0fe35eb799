#include <array>
#include <cstdio>
#include <span>
#include <vector>

int sum(std::span<const int> values) {
  int total = 0;
  for (int n : values) total += n;
  return total;
}

int main() {
  int raw[] = {1, 2, 3, 4};
  std::vector<int> v = {10, 20};
  std::array<int, 1> a = {100};
  std::span<int> all = raw;
  all.subspan(1, 2)[1] = 30;
  std::printf("%d %d %d\n", sum(raw), sum(v), sum(a));  // expect: 37 30 100
  std::printf("%d %d %d\n", sum(all.first(2)), sum(all.last(1)), sum({raw, 3}));  // expect: 3 4 33
}
