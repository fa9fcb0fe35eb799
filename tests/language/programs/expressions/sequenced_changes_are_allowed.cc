#include <cstdio>

int main() {
  int i = 0;
  int slots[4] = {};
  slots[i++] = 5;
  const bool both = i++ && i++;
  std::printf("%d %d %d %zu\n", slots[0], both, i, sizeof(i++ + i++));
}
// expect: 5 1 3 4
