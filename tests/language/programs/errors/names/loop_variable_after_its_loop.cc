int main() {
  for (int i = 0; i < 3; ++i) {
  }
  int n = 0;
  return i + n;  // stops: compile
}
