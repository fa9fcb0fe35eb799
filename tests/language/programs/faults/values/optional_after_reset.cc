#include <optional>
#include <vector>
int main() {
  std::optional<std::vector<int>> wave = std::vector<int>{1, 2};
  const int& first = (*wave)[0];
  wave.reset();
  return first;  // stops: dangling
}
