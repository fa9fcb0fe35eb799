#include <vector>

int main() {
  std::vector<int> v = {1};
  int& first = v[0];
  for (int i = 0; i < 100; ++i) v.push_back(i);
  first = 2;  // stops: dangling
}
