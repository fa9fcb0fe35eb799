struct Ship {
  constexpr int lives = 3;  // stops: compile
};
int main() {}
