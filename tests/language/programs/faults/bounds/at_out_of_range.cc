#include <cstdio>
#include <vector>

int main() {
  std::vector<int> v(2);
  std::puts("before");  // expect: before
  return v.at(2);       // stops: index
}
