// Tests each of 200 shots against each of 100 enemies.
#include <cstdio>
#include <vector>

const int SCALE = 10;
const double WIDTH = 480;
const double HEIGHT = 640;

struct Shot {
  double x, y;
};

struct Enemy {
  double x, y;
  double radius;
  int health;
};

int seed = 1;

double random_between(double low, double high) {
  seed = (seed * 75 + 74) % 65537;
  return low + (high - low) * seed / 65537;
}

bool circles_touch(double x1, double y1, double r1, double x2, double y2, double r2) {
  double dx = x2 - x1;
  double dy = y2 - y1;
  return dx * dx + dy * dy < (r1 + r2) * (r1 + r2);
}

int main() {
  std::vector<Shot> shots;
  std::vector<Enemy> enemies;
  for (int i = 0; i < 20 * SCALE; i++)
    shots.push_back({random_between(0, WIDTH), random_between(0, HEIGHT)});
  for (int i = 0; i < 100; i++)
    enemies.push_back({random_between(0, WIDTH), random_between(0, HEIGHT / 2), 12, 50});
  int score = 0;
  for (int tick = 0; tick < 200; tick++) {
    for (Shot& shot : shots) {
      shot.y -= 8;
      if (shot.y < 0) shot.y += HEIGHT;
    }
    for (std::size_t i = 0; i < shots.size(); i++) {
      for (std::size_t j = 0; j < enemies.size(); j++) {
        if (enemies[j].health <= 0) continue;
        if (circles_touch(shots[i].x, shots[i].y, 2, enemies[j].x, enemies[j].y,
                          enemies[j].radius)) {
          enemies[j].health--;
          shots[i].x = random_between(0, WIDTH);
          shots[i].y = HEIGHT;
          score += 10;
          break;
        }
      }
    }
  }
  int health = 0;
  for (const Enemy& enemy : enemies) health += enemy.health;
  std::printf("%d %d %d\n", score, health, seed);
}
