int main() {
  int score = 2000000000;
  score += score;  // stops: overflow
  return 0;
}
