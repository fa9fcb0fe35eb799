// C++ exercise files as a learner might leave them, for the export's tests.
#pragma once

#include <map>
#include <string>

namespace shmup::testing {

// They share helper and struct names with each other and with the game. Each says once that it ran.
inline std::map<std::string, std::string> own_files() {
  const std::string start = R"(#include <cmath>
#include <cstdio>
#include <vector>
using namespace std;
constexpr double pi = 3.141592653589793;
void announce(const char* name) {
  static bool done = false;
  if (!done) printf("my %s runs\n", name);
  fflush(stdout);
  done = true;
}
)";
  return {
      {"zigzag_y", start + R"(double zigzag_y(double base_y, double amplitude, double angle_deg) {
  announce("zigzag_y");
  return base_y + amplitude * sin(angle_deg * pi / 180);  // 度をラジアンに @title@ SCENE
}
#ifdef ON_ANOTHER_SYSTEM
#include <not_on_this_system.h>
#endif
#include <iostream>
int main() { cout << zigzag_y(1, 2, 3); }
)"},
      {"find_free_slot", start + R"(struct Shot { bool in_use; double x, y; };
int find_free_slot(const vector<Shot>& shots) {
  announce("find_free_slot");
  for (size_t i = 0; i < shots.size(); ++i) if (!shots[i].in_use) return i;
  return -1;
})"},
      {"test_all_pairs", start + R"(struct Enemy { double x, y, w, h; int life; };
struct Bullet { double x, y, w, h; bool flying; };
void test_all_pairs(vector<Enemy>& enemies, vector<Bullet>& bullets) {
  announce("test_all_pairs");
  for (Enemy& a : enemies) for (Bullet& b : bullets) {
    if (a.life <= 0 || !b.flying) continue;
    if (b.x >= a.x + a.w || b.y >= a.y + a.h || a.x >= b.x + b.w || a.y >= b.y + b.h) continue;
    a.life -= 1;
    b.flying = false;
  }
})"},
      {"make_ring", start + R"(struct Bullet { double x, y, vx, vy; };
vector<Bullet> make_ring(double x, double y, double base_deg, int count, double speed) {
  announce("make_ring");
  vector<Bullet> ring;
  for (int i = 0; i < count; ++i) {
    const double theta = (base_deg + i * (360.0 / count)) * pi / 180;
    ring.push_back({x, y, speed * cos(theta), speed * sin(theta)});
  }
  return ring;
})"},
      {"waves_due", start + R"(struct Wave { int first_tick, gap, count, spawned; };
vector<int> waves_due(const vector<Wave>& waves, int now) {
  announce("waves_due");
  vector<int> rows;
  for (size_t i = 0; i < waves.size(); ++i) {
    const Wave& w = waves[i];
    if (w.spawned < w.count && now >= w.first_tick + w.gap * w.spawned) rows.push_back(i);
  }
  return rows;
})"},
  };
}

}  // namespace shmup::testing
