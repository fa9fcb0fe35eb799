#include <vector>

int main() {
  std::vector<int> v;
  v.reserve(10);
  v[0] = 1;  // stops: index
}
