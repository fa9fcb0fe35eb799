// Adds 100 swirling particles a tick, and erases those that have burnt out.
#include <cmath>
#include <cstdio>
#include <vector>

const int SCALE = 10;
const double PI = 3.141592653589793;

struct Particle {
  double x, y;
  double angle;
  double speed;
  double life;
};

int seed = 1;

double random_between(double low, double high) {
  seed = (seed * 75 + 74) % 65537;
  return low + (high - low) * seed / 65537;
}

void explode(std::vector<Particle>& particles, double x, double y) {
  for (int i = 0; i < 10; i++) {
    particles.push_back(
        {x, y, random_between(0, 2 * PI), random_between(40, 200), random_between(0.2, 1)});
  }
}

void update(Particle& particle, double dt) {
  particle.angle += 2 * dt;
  particle.x += std::cos(particle.angle) * particle.speed * dt;
  particle.y += std::sin(particle.angle) * particle.speed * dt;
  particle.speed *= 0.98;
  particle.life -= dt;
}

int main() {
  std::vector<Particle> particles;
  for (int tick = 0; tick < 500; tick++) {
    for (int i = 0; i < SCALE; i++) {
      double x = random_between(0, 480);
      double y = random_between(0, 640);
      explode(particles, x, y);
    }
    for (Particle& particle : particles) update(particle, 1.0 / 60);
    std::erase_if(particles, [](const Particle& particle) { return particle.life <= 0; });
  }
  double sum = 0;
  for (const Particle& particle : particles) sum += particle.x + particle.y;
  std::printf("%zu %.3f\n", particles.size(), sum);
}
