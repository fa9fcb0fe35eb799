#include <vector>

int main() {
  std::vector<int> lives(2);
  return lives.begin() == &lives[0];  // stops: compile
}
