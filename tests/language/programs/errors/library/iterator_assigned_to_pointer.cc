#include <vector>

int main() {
  std::vector<int> v{1};
  int* p;
  p = v.begin();  // stops: compile
}
