#include <cstdio>
#include <vector>

typedef unsigned char Byte, *BytePointer;
typedef struct {
  int x, y;
} Point;
using Row = int[3];
using Path = std::vector<Point>;

int main() {
  Byte b = Byte(260);
  const BytePointer p = &b;
  ++*p;
  Row grid[2] = {{1, 2, 3}, {4, 5, 6}};
  Path path = {{1, 2}, {3, 4}};
  std::printf("%d %d %d\n", b, grid[1][2], path[1].x);  // expect: 5 6 3
}
