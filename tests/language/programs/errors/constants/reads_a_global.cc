int lives = 3;

constexpr int left() {
  return lives;  // stops: compile
}

int main() {}
