#include <cstdio>

namespace game {
int level = 1;
namespace boss {
int level = 9;
int total() {
  return level + game::level;
}
}  // namespace boss
}  // namespace game
namespace game::boss {
int twice() {
  return total() * 2;
}
}  // namespace game::boss
namespace {
int hidden = 4;
}
namespace b = game::boss;

int main() {
  game::level += hidden;
  std::printf("%d %d\n", game::boss::total(), b::twice());  // expect: 14 28
}
