#include <cstdio>
#include <vector>

auto adder(int n) {
  return [n](int x) { return x + n; };
}
auto history() {
  std::vector<int> seen;
  return [seen](int n) mutable {
    seen.push_back(n);
    return seen.size();
  };
}

int main() {
  auto two = adder(2), ten = adder(10);
  auto log = history();
  log(1);
  std::printf("%d %zu\n", two(ten(1)), log(2));  // expect: 13 2
}
