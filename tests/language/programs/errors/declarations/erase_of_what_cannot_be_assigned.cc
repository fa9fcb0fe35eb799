#include <vector>
struct Shot {
  const int power;
};
void drop(std::vector<Shot>& all) { all.erase(all.begin()); }  // stops: compile
int main() {}
