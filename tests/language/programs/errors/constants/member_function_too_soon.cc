struct Ship {
  static constexpr int twice(int x) { return 2 * x; }
  static constexpr int hp = twice(2);  // stops: compile
};

int main() {}
