#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  std::vector<int> v = {1, 2, 3, 4, 5, 6, 3};
  auto gone = std::erase_if(v, [](int n) { return n % 2 == 0; });
  auto end = std::remove_if(v.begin(), v.end(), [](int n) { return n == 1; });
  std::printf("%zu %zu\n", gone, v.size());  // expect: 3 4
  v.erase(end, v.end());
  std::erase(v, 3);
  std::printf("%zu %d\n", v.size(), v[0]);  // expect: 1 5
}
