#include <cinttypes>
#include <cstdio>
int lives = 3;
namespace game {
int given(int count = lives) { return count; }
auto scaled = [](auto x) { return x * lives; };
int lives = 9;
char draw(int) { return 1; }
}  // namespace game
namespace menu {
using namespace game;
int draw(double) { return 2; }
namespace {
short draw(int) { return 3; }
}  // namespace
}  // namespace menu
static_assert(sizeof(menu::draw(1)) == sizeof(int));
int size(double) { return 1; }
int sized(int kind = size(0)) { return kind; }
namespace {
int size(int) { return 2; }
}  // namespace
int main() {
  printf("%d %d\n", sized(), size(0));  // expect: 1 2
  printf("%d %d\n", game::given(), game::scaled(2));  // expect: 3 6
  {
    float(lives);
    lives = 7;
  }
  printf("%d %" PRId64 "\n", lives, INTPTR_MAX / INT64_MAX);  // expect: 3 1
}
