#include <algorithm>
#include <vector>
int main() {
  std::vector<int> lanes{3, 1, 2};
  auto first = lanes.begin();
  sort(first, lanes.end());
  int* const found = &*find(begin(lanes), end(lanes), 2);
  return found ? found - lanes.data() : 9;  // returns: 1
}
