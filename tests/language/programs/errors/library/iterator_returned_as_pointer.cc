#include <vector>

int* first(std::vector<int>& v) {
  return v.begin();  // stops: compile
}

int main() {}
