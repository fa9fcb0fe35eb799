#include <vector>
class Shot {
  Shot(int) {}

 public:
  static void add(std::vector<Shot>& shots) { shots.emplace_back(1); }  // stops: compile
};
int main() {}
