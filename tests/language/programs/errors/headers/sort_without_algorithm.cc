#include <vector>

int main() {
  std::vector<int> v;
  std::sort(v.begin(), v.end());  // stops: compile
}
