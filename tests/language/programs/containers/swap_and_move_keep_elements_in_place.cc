#include <cstdio>
#include <utility>
#include <vector>

int main() {
  std::vector<int> a = {1, 2}, b = {3};
  int* p = &a[1];
  a.swap(b);
  *p = 20;
  std::vector<int> c = std::move(b);
  ++*p;
  std::printf("%d %d\n", a[0], c[1]);  // expect: 3 21
}
