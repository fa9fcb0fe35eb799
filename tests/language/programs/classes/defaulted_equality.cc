#include <cstdio>
#include <string>

struct Cell {
  int x, y;
  bool operator==(const Cell&) const = default;
};
struct Piece {
  Cell cells[2];
  std::string name;
  bool operator==(const Piece&) const = default;
};

int main() {
  Piece a{{{1, 2}, {3, 4}}, "bar"}, b = a;
  std::printf("%d %d\n", a == b, a != b);  // expect: 1 0
  b.cells[1].y = 0;
  std::printf("%d %d\n", a == b, a.cells[0] == Cell{1, 2});  // expect: 0 1
}
