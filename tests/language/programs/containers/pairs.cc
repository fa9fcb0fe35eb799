#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

std::pair<int, double> nearest() {
  return {2, 0.5};
}

int main() {
  auto [id, gap] = nearest();
  auto p = std::make_pair(2, 0.75);
  std::printf("%d %g %d\n", id, gap, nearest() < p);  // expect: 2 0.5 1
  std::vector<std::pair<int, std::string>> v = {{2, "b"}, {1, "z"}, {2, "a"}};
  std::sort(v.begin(), v.end());
  for (auto& e : v) std::printf("%d%s;", e.first, e.second.c_str());
  std::printf("\n");  // expect: 1z;2a;2b;
}
