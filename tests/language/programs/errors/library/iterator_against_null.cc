#include <algorithm>
#include <vector>

int main() {
  std::vector<int> v{1};
  return std::find(v.begin(), v.end(), 2) != NULL;  // stops: compile
}
