#include <vector>

void reset(int lives[]) {
  lives[0] = 3;
}

int main() {
  std::vector<int> v{1};
  reset(v.begin());  // stops: compile
}
