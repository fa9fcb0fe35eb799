#include <cstdio>
#include <vector>

struct Box {
  double x, y, w, h;
};
struct Enemy {
  Box box;
  int hp;
};
struct Bullet {
  Box box;
  bool spent = false;
};

bool overlap(const Box& a, const Box& b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

int main() {
  std::vector<Enemy> enemies;
  std::vector<Bullet> bullets;
  for (int i = 0; i < 5; ++i) enemies.push_back({{i * 40.0, 0, 30, 20}, i + 1});
  int score = 0;
  for (int tick = 0; tick < 100; ++tick) {
    if (tick % 5 == 0) bullets.push_back({{double(tick * 7 % 200), 100, 4, 8}});
    for (Bullet& b : bullets) {
      b.box.y -= 8;
      for (Enemy& e : enemies) {
        if (!overlap(b.box, e.box)) continue;
        b.spent = true;
        --e.hp;
        break;
      }
    }
    std::erase_if(bullets, [](const Bullet& b) { return b.spent || b.box.y < -8; });
    score += 100 * std::erase_if(enemies, [](const Enemy& e) { return e.hp <= 0; });
  }
  std::printf("%d %zu %zu\n", score, enemies.size(), bullets.size());  // expect: 300 2 2
}
