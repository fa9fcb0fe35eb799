#include <vector>

struct Missile {
  int* target;
};

int main() {
  std::vector<int> v{1};
  Missile missile;
  missile.target = v.begin();  // stops: compile
}
