#include <vector>

void hit(int* hp) {}

int main() {
  std::vector<int> v{1};
  hit(v.begin());  // stops: compile
}
