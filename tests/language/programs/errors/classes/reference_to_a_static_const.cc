#include <algorithm>
struct Ship {
  static const int most = 5;
};
int main() {
  int hp = 3;
  return std::min(hp, Ship::most);  // stops: compile
}
