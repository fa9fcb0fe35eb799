int main() {
  int score = 0;
  scroe += 1;  // stops: compile
  return score;
}
