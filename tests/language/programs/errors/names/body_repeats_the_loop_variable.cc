int main() {
  for (int i = 0; i < 3; ++i) {
    int i = 0;  // stops: compile
  }
}
