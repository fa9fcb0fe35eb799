int main() {
  int score = 0;
  for (int i = 1; i <= 8; ++i) score += i;
  return score;  // returns: 36
}
