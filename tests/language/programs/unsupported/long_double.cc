int main() {
  int n = 1;
  long double precise = n;  // stops: unsupported
  return precise < 0;
}
