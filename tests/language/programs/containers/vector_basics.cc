#include <cstdio>
#include <vector>

int main() {
  std::vector<int> v;
  std::printf("%d\n", v.empty());  // expect: 1
  for (int i = 1; i <= 4; ++i) v.push_back(i * i);
  v.pop_back();
  v.front() += 10;
  v.at(1) = 0;
  std::printf("%zu %d %d %d\n", v.size(), v[0], v[1], v.back());  // expect: 3 11 0 9
  v.clear();
  std::printf("%zu\n", v.size() - 1);  // expect: 18446744073709551615
}
