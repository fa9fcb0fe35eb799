#include <span>

int main() {
  int a[5] = {};
  std::span<int> s(a, 2);
  return s[2];  // stops: index
}
