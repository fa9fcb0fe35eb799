#include <cstdio>
#include <string>
#include <vector>

int main() {
  std::vector<std::string> v = {"first"};
  for (int i = 0; i < 20; ++i) v.push_back(v[0]);
  std::vector<int> n = {1, 2, 3};
  n.insert(n.begin(), n[2]);
  n = {n[3], n[1], n[0]};
  std::printf("%s %d %d %d\n", v.back().c_str(), n[0], n[1], n[2]);  // expect: first 3 1 3
}
