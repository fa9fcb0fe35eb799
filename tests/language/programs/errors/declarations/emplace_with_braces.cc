#include <vector>
struct Vec {
  int x, y;
};
void add(std::vector<Vec>& all) { all.emplace_back({1, 2}); }  // stops: compile
int main() {}
