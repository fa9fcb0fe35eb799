#include <cstdio>

namespace tools {
int speed = 2;
int kind(int) {
  return 1;
}
}  // namespace tools
namespace game {
int speed = 3;
int current() {
  using namespace tools;
  return speed;
}
}  // namespace game
int kind(double) {
  return 2;
}
int main() {
  using namespace tools;
  std::printf("%d %d %d\n", game::current(), kind(1), kind(1.5));
}
// expect: 3 1 2
