struct Point {
  int x;
  bool operator==(const Point&) = default;  // stops: compile
};
int main() {}
