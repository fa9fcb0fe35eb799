#include <cstdio>
#include <vector>

int main() {
  std::vector<int> a(3, 7), b{3, 7}, c(3), d{3};
  std::vector<int> part(a.begin() + 1, a.end());
  std::vector deduced = {1.5, 2.5};
  std::printf("%zu %zu %zu %zu %zu\n", a.size(), b.size(), c.size(), d.size(), part.size());
  // expect: 3 2 3 1 2
  std::printf("%d %d %g\n", a[0], c[2], deduced[1]);  // expect: 7 0 2.5
}
