#include <cstdio>
#include <string>
#include <vector>

int search(int wanted) {
  std::vector<int> outer(1000, 1);
  for (int i = 0; i < 5; ++i) {
    std::string name(100, 'x');
    if (i == 0) continue;
    {
      std::vector<int> inner(1000, i);
      if (i == wanted) return inner[0] + outer[0];
      if (i == 3) break;
    }
  }
  return -1;
}

int main() {
  int sum = 0;
  for (int i = 0; i < 200; ++i) sum += search(i % 5);
  std::printf("%d\n", sum);  // expect: 280
}
