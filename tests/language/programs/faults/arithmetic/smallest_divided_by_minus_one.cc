int main() {
  int n = -2147483647 - 1, d = -1;
  n = n / d;  // stops: overflow
  return 0;
}
