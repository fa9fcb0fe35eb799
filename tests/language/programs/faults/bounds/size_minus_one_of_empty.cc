#include <vector>

int main() {
  std::vector<int> v;
  for (std::size_t i = 0; i < v.size() - 1; ++i) {
    v[i] = 0;  // stops: index
  }
}
