#include <cstdio>
#include <numeric>
#include <vector>

int main() {
  std::vector<double> v = {1.5, 2.5, 3.5};
  std::printf("%d\n", std::accumulate(v.begin(), v.end(), 0));    // expect: 6
  std::printf("%g\n", std::accumulate(v.begin(), v.end(), 0.0));  // expect: 7.5
  std::printf("%g\n",
              std::accumulate(v.begin(), v.end(), 1.0, [](double a, double b) { return a * b; }));
  // expect: 13.125
}
