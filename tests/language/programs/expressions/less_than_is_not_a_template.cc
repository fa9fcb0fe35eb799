#include <array>
#include <cstdio>
#include <vector>

int main() {
  int a = 1, b = 2, c = 3, d = 16;
  bool both[] = {a<b, c> d};
  std::printf("%d %d %d\n", both[0], both[1], a < d >> b);  // expect: 1 0 1
  std::vector<std::vector<int>> rows(2);
  std::array<int, (16 >> 2)> four{};
  std::printf("%zu %zu\n", rows.size(), four.size());  // expect: 2 4
}
