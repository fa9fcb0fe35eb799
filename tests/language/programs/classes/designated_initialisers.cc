#include <cstdio>

struct Vec {
  double x, y;
};
struct Enemy {
  Vec at;
  int hp = 5;
  int score;
  char mark = 'e';
};

int main() {
  Enemy e{.at = {.y = 2}, .score = 100};
  std::printf("%g %g %d %d %c\n", e.at.x, e.at.y, e.hp, e.score, e.mark);  // expect: 0 2 5 100 e
  e = {.hp = e.score, .mark{'B'}};
  std::printf("%d %d %c\n", e.hp, e.score, e.mark);  // expect: 100 0 B
}
