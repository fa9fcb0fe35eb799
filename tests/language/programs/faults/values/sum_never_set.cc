int main() {
  int sum;
  for (int i = 0; i < 3; ++i) {
    sum += i;  // stops: uninitialised
  }
}
