int main() {
  int sum = 0;
  for (int i = 0; i < 2; ++i) {
    int n;
    if (i == 0) n = 1;
    sum += n;  // stops: uninitialised
  }
}
