#include <cstdio>

struct Enemy {
  static int made;
  static constexpr int most = 4;
  static inline double speed = 1.5;
  int id = ++made;
  static bool full() { return made >= most; }
};
int Enemy::made = 0;

int main() {
  Enemy row[Enemy::most];
  row[0].speed *= 2;
  std::printf("%d %d %g %zu\n", row[3].id, Enemy::full(), Enemy::speed, sizeof(Enemy));
  // expect: 4 1 3 4
}
