int main() {
  int n = 2147483647;
  n++;  // stops: overflow
  return 0;
}
