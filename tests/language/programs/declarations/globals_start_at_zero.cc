#include <cstdio>
#include <vector>

int score;
double speeds[3];
bool paused;
int* target;
struct Ship {
  int x;
  float y;
} ship;
std::vector<int> ids;

int main() {
  std::printf("%d %g %d %d\n", score, speeds[2], paused, target == nullptr);  // expect: 0 0 0 1
  std::printf("%d %g %zu\n", ship.x, ship.y, ids.size());                     // expect: 0 0 0
}
