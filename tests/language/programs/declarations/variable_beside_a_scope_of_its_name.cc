#include <cstdio>
namespace player {
const int hp = 3;
struct Keys {
  int x;
};
}
struct Game {
  player::Keys player;
};
struct enemy {
  int hp;
};
int main() {
  Game player{{2}};
  enemy enemy{5};
  struct enemy other{7};
  printf("%d %d\n", player.player.x + player::hp, enemy.hp + other.hp);  // expect: 5 12
}
