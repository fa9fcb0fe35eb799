#include <array>

int main() {
  std::array<int, 3> a{};
  int i = 3;
  return a[i];  // stops: index
}
