#include <cstdio>

struct Size {
  int w, h;
  constexpr int area() const { return w * h; }
};
constexpr Size board{4, 3};
constexpr int costs[] = {1, 3, 5};
constexpr double tile = 2.5;
static_assert(board.area() == 12 && costs[2] == 5);

int main() {
  char cells[board.w * costs[1]];
  char pixels[int(tile * 2)];
  std::printf("%zu %zu\n", sizeof cells, sizeof pixels);  // expect: 12 5
}
