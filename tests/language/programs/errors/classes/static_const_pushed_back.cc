#include <vector>
struct Ship {
  static const int most = 5;
};
int main() {
  std::vector<int> lives;
  lives.push_back(Ship::most);  // stops: compile
}
