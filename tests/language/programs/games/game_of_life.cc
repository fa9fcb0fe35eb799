#include <array>
#include <iostream>

constexpr int side = 5;
using Board = std::array<std::array<bool, side>, side>;

Board step(const Board& old) {
  Board next{};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      int n = -old[y][x];
      for (int dy : {-1, 0, 1})
        for (int dx : {-1, 0, 1}) n += old[(y + dy + side) % side][(x + dx + side) % side];
      next[y][x] = n == 3 || (n == 2 && old[y][x]);
    }
  }
  return next;
}

int main() {
  Board b{};
  b[0][1] = b[1][2] = b[2][0] = b[2][1] = b[2][2] = true;
  for (int i = 0; i < 4; ++i) b = step(b);
  for (auto& row : b) {
    for (bool on : row) std::cout << (on ? '#' : '.');
    std::cout << '\n';
    // expect: .....
    // expect: ..#..
    // expect: ...#.
    // expect: .###.
    // expect: .....
  }
}
