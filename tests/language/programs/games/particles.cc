#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numbers>
#include <vector>

struct Particle {
  double x, y, vx, vy;
  int life;
};

int main() {
  std::srand(7);
  std::vector<Particle> sparks;
  for (int i = 0; i < 50; ++i) {
    double angle = i * 2 * std::numbers::pi / 50;
    sparks.push_back({0, 0, 3 * std::cos(angle), 3 * std::sin(angle), 5 + std::rand() % 30});
  }
  for (int tick = 0; tick < 20; ++tick) {
    for (std::size_t i = 0; i < sparks.size();) {
      Particle& p = sparks[i];
      p.x += p.vx;
      p.y += p.vy += 0.1;
      if (--p.life > 0) {
        ++i;
        continue;
      }
      p = sparks.back();
      sparks.pop_back();
    }
  }
  std::printf("%zu %.3f %.3f\n", sparks.size(), sparks[0].x, sparks[0].y);
  // expect: 16 60.000 21.000
}
