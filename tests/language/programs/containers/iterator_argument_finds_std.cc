#include <algorithm>
#include <cstdio>
#include <vector>

int first_odd(std::vector<int>::iterator first, std::vector<int>::iterator last) {
  return *find_if(first, last, [](int value) { return value % 2 == 1; });
}

int main() {
  std::vector<int> values = {2, 5, 7};
  std::printf("%d\n", first_odd(values.begin(), values.end()));  // expect: 5
}
