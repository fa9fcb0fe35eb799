#include <cstdio>
#include <vector>

int main() {
  std::vector<bool> seen(2);
  auto first = seen[0];
  bool copy = seen[0];
  for (auto each : seen) each = true;
  std::printf("%d %d %d\n", bool(first), copy, bool(seen[1]));
}
// expect: 1 0 1
