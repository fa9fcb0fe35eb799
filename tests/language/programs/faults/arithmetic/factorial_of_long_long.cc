int main() {
  long long n = 1;
  for (int i = 1; i <= 21; ++i) {
    n *= i;  // stops: overflow
  }
}
