#include <cstdio>
#include <vector>

struct Shot {
  double x;
  int power;
  Shot(double x, int power = 1) : x(x), power(power * 2) {}
};

int main() {
  std::vector<Shot> shots;
  shots.emplace_back(1, 5);
  shots.emplace_back(2.5).power += 1;
  shots.push_back({3, 4});
  for (const auto& [x, power] : shots) std::printf("%g:%d;", x, power);
  std::printf("%d\n", shots.begin()->power);  // expect: 1:10;2.5:3;3:8;10
}
