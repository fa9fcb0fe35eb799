#include <cstdio>

char cave[4][7] = {"..#...", ".##.#.", "#...#.", "..###."};

int flood(int x, int y) {
  if (x < 0 || y < 0 || x >= 6 || y >= 4 || cave[y][x] != '.') return 0;
  cave[y][x] = '~';
  return 1 + flood(x + 1, y) + flood(x - 1, y) + flood(x, y + 1) + flood(x, y - 1);
}

int main() {
  std::printf("%d\n", flood(3, 0));  // expect: 12
  for (const char* row : cave) std::puts(row);
  // expect: ..#~~~
  // expect: .##~#~
  // expect: #~~~#~
  // expect: ~~###~
}
