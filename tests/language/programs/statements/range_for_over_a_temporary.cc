#include <cstdio>
#include <vector>

std::vector<int> wave() {
  std::puts("made once");
  return {4, 5, 6};
}

int main() {
  int sum = 0;
  for (const int& n : wave()) sum += n;
  std::printf("%d\n", sum);
  // expect: made once
  // expect: 15
}
