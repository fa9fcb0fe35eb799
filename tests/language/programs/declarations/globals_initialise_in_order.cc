#include <cstdio>
#include <vector>

int ids = 0;
int next_id() {
  return ++ids;
}
int first = next_id();
int second = next_id() * 10 + first;
std::vector<int> both = {first, second};
int& alias = second;

int main() {
  ++alias;
  std::printf("%d %d %d\n", first, second, both[1]);  // expect: 1 22 21
}
