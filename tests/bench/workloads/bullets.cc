// Moves 10,000 bullets, and tests each against the player.
#include <cstdio>
#include <vector>

const int SCALE = 10;
const double WIDTH = 480;
const double HEIGHT = 640;

struct Bullet {
  double x, y;
  double vx, vy;
  double radius;
};

struct Player {
  double x, y;
  double radius;
};

int seed = 1;

double random_between(double low, double high) {
  seed = (seed * 75 + 74) % 65537;
  return low + (high - low) * seed / 65537;
}

void move(Bullet& bullet, double dt) {
  bullet.x += bullet.vx * dt;
  bullet.y += bullet.vy * dt;
  if (bullet.x < 0 || bullet.x > WIDTH) bullet.vx = -bullet.vx;
  if (bullet.y < 0 || bullet.y > HEIGHT) bullet.vy = -bullet.vy;
}

bool hits(const Bullet& bullet, const Player& player) {
  double dx = bullet.x - player.x;
  double dy = bullet.y - player.y;
  double reach = bullet.radius + player.radius;
  return dx * dx + dy * dy < reach * reach;
}

int main() {
  std::vector<Bullet> bullets;
  for (int i = 0; i < 1000 * SCALE; i++) {
    bullets.push_back({random_between(0, WIDTH), random_between(0, HEIGHT),
                       random_between(-120, 120), random_between(-120, 120), 3});
  }
  Player player = {100, 500, 8};
  int hit_count = 0;
  for (int tick = 0; tick < 300; tick++) {
    player.x += 1;
    for (Bullet& bullet : bullets) {
      move(bullet, 1.0 / 60);
      if (hits(bullet, player)) hit_count++;
    }
  }
  double sum = 0;
  for (const Bullet& bullet : bullets) sum += bullet.x + bullet.y;
  std::printf("%d %.3f\n", hit_count, sum);
}
