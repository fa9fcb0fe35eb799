#include <cstdio>

struct Wave {
  int tick;
  int lanes[2];
};

int main() {
  int flat[][3] = {1, 2, 3, 4};
  int mixed[3][2] = {{1}, 2, 3, {4, 5}};
  Wave waves[] = {10, 1, 2, 20, 3};
  std::printf("%zu %d %d\n", sizeof flat, flat[1][0], flat[1][1]);   // expect: 24 4 0
  std::printf("%d %d %d\n", mixed[0][1], mixed[1][1], mixed[2][0]);  // expect: 0 3 4
  std::printf("%zu %d %d\n", sizeof waves / sizeof(Wave), waves[1].lanes[0], waves[1].lanes[1]);
  // expect: 2 3 0
}
