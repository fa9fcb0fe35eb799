#include <algorithm>
#include <cctype>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using std::cout;
int main() {
  std::vector<int> lanes{4};
  int* none = nullptr;
  int* last = std::accumulate(lanes.begin(), lanes.end(), none, [](int*, int& x) { return &x; });
  std::string name = "ace";
  std::transform(name.begin(), name.end(), name.begin(), toupper);
  if (last) cout << name << *last << "\n";  // expect: ACE4
}
