#include <cstdio>

struct Point {
  int x;
  constexpr Point(int start) : x(start) {}
};

int read_origin();
int early = read_origin();
Point origin(7);
int read_origin() { return origin.x; }

int main() {
  std::printf("%d\n", early);  // expect: 7
}
