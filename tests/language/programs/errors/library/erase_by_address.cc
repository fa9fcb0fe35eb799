#include <vector>
int main() {
  std::vector<int> lanes{1, 2};
  lanes.erase(&lanes[1]);  // stops: compile
}
