int main() {
  int n = -2147483647 - 1;
  n = -n;  // stops: overflow
  return 0;
}
