int main() {
  double angle = 400;
  angle = angle % 360;  // stops: compile
  return 0;
}
