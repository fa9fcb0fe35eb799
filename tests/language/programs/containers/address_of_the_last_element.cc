#include <array>
#include <cstdio>
#include <vector>

int main() {
  std::vector<int> scores = {1, 2};
  for (int& score : scores) std::printf("%d%s", score, &score != &scores.back() ? "," : "\n");
  // expect: 1,2
  int* last = &scores.back();
  std::array<int, (8 >> 1)> zeros = {};
  std::array<int, (8 >> 1)>::iterator first = zeros.begin();
  std::printf("%d %d\n", *last, *first);  // expect: 2 0
}
