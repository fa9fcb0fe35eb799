#include <cstdio>
#include <vector>

int remember(int n) {
  if (n < 0) return 0;
  static int first = n * 2;
  static std::vector<int> seen;
  seen.push_back(n);
  return first + seen.size();
}

int main() {
  remember(-1);
  std::printf("%d\n", remember(10));  // expect: 21
  std::printf("%d\n", remember(50));  // expect: 22
}
