int roll() {
  return 4;
}
constexpr int damage() {
  return roll() + 1;  // stops: compile
}

int main() {}
