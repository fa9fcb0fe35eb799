#include <algorithm>
#include <vector>
int main() {
  std::vector<int> lanes{1, 2};
  auto found = std::find(lanes.begin(), lanes.end(), 2);
  if (found) return 1;  // stops: compile
}
