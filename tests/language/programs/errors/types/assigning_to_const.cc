int main() {
  const int lives = 3;
  lives = 2;  // stops: compile
  return lives;
}
