#include <vector>

struct Game {
  std::vector<int> slots(10);  // stops: compile
};

int main() {}
