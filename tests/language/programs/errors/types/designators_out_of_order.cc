struct Vec {
  int x, y;
};

int main() {
  Vec v{.y = 1, .x = 2};  // stops: compile
}
