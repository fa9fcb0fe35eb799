#include <vector>
void clear(std::vector<bool>& alive) {
  for (auto& one : alive) one = false;  // stops: compile
}
int main() {}
