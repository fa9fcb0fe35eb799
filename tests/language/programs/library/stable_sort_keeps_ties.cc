#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  std::vector<int> v;
  for (int i = 0; i < 20; ++i) v.push_back(i);
  std::stable_sort(v.begin(), v.end(), [](int a, int b) { return a % 3 < b % 3; });
  for (int n : v) std::printf("%d;", n);
  std::printf("\n");  // expect: 0;3;6;9;12;15;18;1;4;7;10;13;16;19;2;5;8;11;14;17;
}
