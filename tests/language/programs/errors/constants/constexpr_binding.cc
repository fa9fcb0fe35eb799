struct Point {
  int x, y;
};
constexpr auto [x, y] = Point{1, 2};  // stops: compile
int main() {}
