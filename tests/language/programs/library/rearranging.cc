#include <algorithm>
#include <cstdio>
#include <iterator>
#include <numeric>
#include <vector>

int main() {
  int a[6];
  std::iota(std::begin(a), std::end(a), 1);
  std::reverse(a, a + 4);
  std::fill(a + 4, a + 6, 0);
  std::rotate(a, a + 1, a + 6);
  std::vector<int> v(6);
  std::transform(a, a + 6, v.begin(), [](int n) { return n * 10; });
  v.erase(std::unique(v.begin(), v.end()), v.end());
  std::copy(v.begin(), v.begin() + 2, a);
  std::for_each(v.begin(), v.end(), [](int n) { std::printf("%d;", n); });
  std::printf("%d\n", a[1]);  // expect: 30;20;10;0;40;20
}
