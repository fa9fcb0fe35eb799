#include <cstdio>
#include <vector>

int main() {
  std::vector<int> v;
  v.reserve(10);
  v.push_back(1);
  int& first = v[0];
  int* data = v.data();
  for (int i = 2; i <= 10; ++i) v.push_back(i);
  first += data[9];
  v.pop_back();
  v.erase(v.begin() + 3);
  std::printf("%d %zu\n", first, v.size());  // expect: 11 8
}
