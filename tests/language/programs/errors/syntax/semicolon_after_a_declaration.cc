int main() {
  int score = 0  // stops: compile
  score += 10;
  return score;
}
