#include <algorithm>
#include <cstdio>
#include <vector>

bool alive(int hp) {
  return hp > 0;
}

int main() {
  std::vector<int> v = {0, 4, 0, 9, 9};
  std::printf("%td\n", std::find(v.begin(), v.end(), 9) - v.begin());  // expect: 3
  std::printf("%d\n", std::find(v.begin(), v.end(), 5) == v.end());    // expect: 1
  std::printf("%d\n", *std::find_if(v.begin(), v.end(), alive));       // expect: 4
  std::printf("%td\n", std::count_if(v.begin(), v.end(), alive));      // expect: 3
  std::printf("%d %d\n", std::any_of(v.begin(), v.end(), alive),
              std::all_of(v.begin(), v.end(), alive));                     // expect: 1 0
  std::printf("%td\n", std::max_element(v.begin(), v.end()) - v.begin());  // expect: 3
  std::printf("%td\n", std::min_element(v.begin(), v.end()) - v.begin());  // expect: 0
}
