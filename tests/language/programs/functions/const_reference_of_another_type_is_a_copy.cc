#include <cstdio>

int main() {
  int n = 1;
  const int& same = n;
  const double& converted = n;
  const int& sum = n + 0;
  n = 5;
  std::printf("%d %g %d\n", same, converted, sum);  // expect: 5 1 1
}
