#include <vector>
int main() {
  std::vector<int> lanes{1, 2};
  lanes.erase(0);  // stops: compile
}
