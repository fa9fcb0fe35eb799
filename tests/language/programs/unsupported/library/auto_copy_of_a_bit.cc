#include <vector>
int main() {
  std::vector<bool> alive(2);
  auto first = *alive.begin();  // stops: unsupported
}
