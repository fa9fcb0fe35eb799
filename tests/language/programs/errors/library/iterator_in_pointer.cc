#include <vector>

int main() {
  std::vector<int> v{1};
  int* first = v.begin();  // stops: compile
}
