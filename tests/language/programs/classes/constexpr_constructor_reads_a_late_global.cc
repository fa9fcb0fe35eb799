#include <cstdio>

#pragma region health pack
struct Point {
  typedef struct Tag {
  } Tag;
  int x, y;
  constexpr Point(const int& across, const int& down) : x(across), y(down) {}
};
int width = 40;
int height = width * 2;
Point corner(width, height);
#pragma endregion

int main() {
  std::printf("%d %d\n", corner.x, corner.y);  // expect: 40 80
}
