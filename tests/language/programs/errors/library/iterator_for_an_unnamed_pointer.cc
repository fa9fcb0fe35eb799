#include <vector>

void ignore(int*) {}

int main() {
  std::vector<int> lives(2);
  ignore(lives.begin());  // stops: compile
}
