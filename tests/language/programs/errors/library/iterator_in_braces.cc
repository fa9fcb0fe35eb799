#include <vector>

int main() {
  std::vector<int> v{1};
  int* const first{v.begin()};  // stops: compile
}
