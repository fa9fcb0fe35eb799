#include <cstdio>
#include <cstring>

struct Shot {
  int x;
  double speed;
};

int main() {
  int grid[2][2];
  std::memset(grid, 0, sizeof grid);
  int marks[3];
  std::memset(marks, -1, sizeof marks);
  Shot a[2] = {{1, 2}, {3, 4}}, b[2];
  std::memcpy(b, a, sizeof a);
  std::printf("%d %d %g\n", grid[1][1], marks[2], b[1].speed);  // expect: 0 -1 4
}
