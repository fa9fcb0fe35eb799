struct Vec {
  int x, y;
};
Vec v{.x = 1, 2};  // stops: compile
int main() {}
