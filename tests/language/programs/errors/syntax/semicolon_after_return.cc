int main() {
  int score = 0;
  score += 10;
  return score  // stops: compile
}
