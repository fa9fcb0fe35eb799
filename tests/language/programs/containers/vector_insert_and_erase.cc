#include <cstdio>
#include <vector>

void show(const std::vector<int>& v) {
  for (int n : v) std::printf("%d;", n);
  std::printf("\n");
}

int main() {
  std::vector<int> v = {1, 2, 3, 4, 5}, more = {8, 9};
  v.erase(v.begin() + 1);
  v.insert(v.begin() + 2, 7);
  v.insert(v.end(), more.begin(), more.end());
  show(v);
  v.erase(v.begin(), v.begin() + 3);
  v.resize(6);
  v.resize(7, -1);
  show(v);
  v.assign(2, 6);
  show(v);
  // expect: 1;3;7;4;5;8;9;
  // expect: 4;5;8;9;0;0;-1;
  // expect: 6;6;
}
